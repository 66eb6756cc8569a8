import { useState } from "preact/hooks";
import { lengthOf } from "../../formats/workspace.ts";
import { Select } from "../editor/inputs.tsx";
import { fileFromBytes } from "../state/inputFile.ts";
import { useShown, useStore, useText } from "../state/store.ts";

/** What is not UTF-8 in such a file lies under the compression. */
const COMPRESSED = /\.(gz|deflate|snappy)$/;
/** Browsers hold a string to about twice this. */
const MAX_BYTES = 2 ** 28;
/** UTF-16 decodes in either byte order, but the wrong one turns the byte order mark into this. */
const SWAPPED_MARK = "\ufffe";

/** Converts an input file to UTF-8 from the encoding that the user names. Nothing is detected. */
export function EncodingChoice({ path, isUtf16 }: { path: string; isUtf16: boolean }) {
  const t = useText();
  const { draft, runner } = useStore();
  const canEdit = useShown("controls")("input");
  const [encoding, setEncoding] = useState(isUtf16 ? "utf-16le" : "gb18030");
  const [isRefused, setRefused] = useState(false);
  const index = draft.files.value.findIndex(({ name }) => draft.folder.value + name === path);
  const file = draft.files.value[index];
  if (!file || !canEdit || COMPRESSED.test(path) || lengthOf(file.bytes) > MAX_BYTES) return null;

  const convert = async () => {
    let text: string;
    try {
      text = new TextDecoder(encoding, { fatal: true }).decode(
        await new Blob([file.bytes as BlobPart]).arrayBuffer(),
      );
    } catch {
      return setRefused(true);
    }
    if (text.startsWith(SWAPPED_MARK)) return setRefused(true);
    if (draft.files.value[index] !== file) return;
    const files = draft.files.value.with(index, fileFromBytes(file.name, new TextEncoder().encode(text)));
    // A wrong choice can garble the text and still decode, so the work is put aside with its original.
    draft.keep();
    draft.open({ ...draft.work.value, files, hasLessonFiles: false, editedAt: Date.now() });
    draft.openFile.value = index;
  };

  return (
    <div class="encoding-choice">
      <Select
        label={t("Saved as", "原编码")}
        value={encoding}
        choices={[
          ["gb18030", t("GBK (Simplified Chinese)", "GBK（简体中文）")],
          ["big5", t("Big5 (Traditional Chinese)", "Big5（繁体中文）")],
          ["shift_jis", t("Shift_JIS (Japanese)", "Shift_JIS（日文）")],
          ["euc-kr", t("EUC-KR (Korean)", "EUC-KR（韩文）")],
          ["windows-1252", t("Windows-1252 (Western)", "Windows-1252（西欧）")],
          ["windows-1250", t("Windows-1250 (Central European)", "Windows-1250（中欧）")],
          ["windows-1251", t("Windows-1251 (Cyrillic)", "Windows-1251（西里尔文）")],
          ["utf-16le", t("UTF-16 LE (Excel, Notepad)", "UTF-16 LE（Excel、记事本）")],
          ["utf-16be", "UTF-16 BE"],
        ]}
        onChange={(chosen) => {
          setEncoding(chosen);
          setRefused(false);
        }}
      />
      <button type="button" class="button" onClick={() => runner.pending.value || convert()}>
        {t("Convert to UTF-8", "转换为 UTF-8")}
      </button>
      {isRefused && (
        <p role="alert">
          {t(
            "The file cannot be read in that encoding, and is unchanged. Try another.",
            "无法按这种编码读取，文件没有改动。请换一种试试。",
          )}
        </p>
      )}
    </div>
  );
}
