import { code } from "../../text/translate.ts";
import { parentOf } from "../state/inputFile.ts";
import { useStore, useText } from "../state/store.ts";
import { Sentence } from "../ui/text.tsx";
import { createFile, moveFiles } from "./changes.ts";
import { baseName } from "./report.ts";

/** Offers to put input where a program looked for it. */
export function MissingInput({ path }: { path: string }) {
  const t = useText();
  const { draft } = useStore();
  const paths = draft.files.value.map(({ name }) => name);
  const open = paths[draft.openFile.value] ?? paths[0] ?? "";
  // A pattern is met by any name that it matches, and a name without a dot is taken for a folder.
  const target = path.replace(/\/?[^/]*[*?{[].*/, "");
  const isFile = target === path && baseName(path).includes(".");
  const folder = target && `${target}/`;
  const moves = new Map<string, string>(
    isFile
      ? [[paths.find((other) => baseName(other) === baseName(path)) ?? open, path]]
      : paths
          .filter((other) => parentOf(other) === parentOf(open))
          .map((other) => [other, folder + baseName(other)]),
  );
  const [first = "", ...others] = moves.keys();
  const isThere = parentOf(open) === folder && !isFile;
  return (
    <div class="notice warning">
      <p>
        <Sentence
          text={t(
            `The program looks for ${code(path)}, and nothing is there.`,
            `程序要读取 ${code(path)}，但那里没有文件。`,
          )}
        />
      </p>
      {!isThere && (
        <button type="button" class="button primary" onClick={() => moveFiles(draft, moves)}>
          {others.length > 0
            ? t("Put my files there", "把我的文件放到那里")
            : t(`Put ${baseName(first)} there`, `把 ${baseName(first)} 放到那里`)}
        </button>
      )}
      <button
        type="button"
        class="button"
        onClick={() => createFile(draft, isFile ? path : `${folder}input.txt`)}
      >
        {t("New file there", "在那里新建文件")}
      </button>
    </div>
  );
}
