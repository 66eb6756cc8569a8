import { lengthOf } from "../../formats/workspace.ts";
import { fileFromBytes } from "../../state/inputFile.ts";
import { useShown, useStore } from "../../state/store.ts";
import { type Decode, EncodingForm } from "../editor/EncodingForm.tsx";

/** Such a file cannot be converted, because its text is compressed. */
const COMPRESSED = /\.(gz|deflate|snappy|bz2)$/;
/** Browsers hold a string to about twice this. */
const MAX_BYTES = 2 ** 28;

/**
 * Converts an input file to UTF-8. A wrong choice can garble it and still decode, so the work list keeps the
 * original.
 */
export function EncodingChoice({ path, isUtf16 }: { path: string; isUtf16: boolean }) {
  const { draft, runner } = useStore();
  const canEdit = useShown("controls")("input");
  const index = draft.files.value.findIndex(({ name }) => draft.folder.value + name === path);
  const file = draft.files.value[index];
  if (!file || !canEdit || COMPRESSED.test(path) || lengthOf(file.bytes) > MAX_BYTES) return null;

  const convert = async (decode: Decode) => {
    if (runner.pending.value) return true;
    const text = decode(await new Blob([file.bytes as BlobPart]).arrayBuffer());
    if (text === undefined) return false;
    if (draft.files.value[index] === file) {
      draft.keep();
      draft.setFile(index, fileFromBytes(file.name, new TextEncoder().encode(text)));
      draft.openFile.value = index;
    }
    return true;
  };
  return <EncodingForm isUtf16={isUtf16} onConvert={convert} />;
}
