// What the user should know about the sources before they trust them.

import { baseName } from "../../state/inputFile.ts";
import type { Program } from "../../state/program.ts";
import { writeAgainFromPicks } from "../../state/programChanges.ts";
import { useStore } from "../../state/store.ts";
import { describePicks } from "../../state/tabs.ts";
import { code } from "../../text/translate.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { type Decode, EncodingForm } from "../editor/EncodingForm.tsx";

const MAX_NAMED = 4;

/** The choice that `javac -encoding` gives, for all the sources that are not UTF-8. */
export function SourceEncoding({ program: { sources } }: { program: Program }) {
  const t = useText();
  const { draft } = useStore();
  const encoded = sources.filter(({ bytes }) => bytes);
  if (encoded.length === 0) return null;

  function convert(decode: Decode): boolean {
    const converted = sources.map((source) =>
      source.bytes ? { name: source.name, text: decode(source.bytes) } : source,
    );
    if (!converted.every((source) => source.text !== undefined)) return false;
    draft.setProgram({ sources: converted as Program["sources"] });
    return true;
  }

  const names = encoded.slice(0, MAX_NAMED).map(({ name }) => code(baseName(name)));
  const more = encoded.length > MAX_NAMED ? " …" : "";
  return (
    <div class="notice warning source-notice">
      <p>
        <Sentence
          text={t(
            `Not saved as UTF-8, so some characters cannot be read: ${names.join(", ")}${more}. ` +
              "To edit the code, choose its encoding first.",
            `不是以 UTF-8 保存的，有些字符无法读取：${names.join("、")}${more}。要编辑代码，请先选择它的编码。`,
          )}
        />
      </p>
      <EncodingForm onConvert={convert} />
      <button
        type="button"
        class="button quiet"
        onClick={() => draft.setProgram({ sources: sources.map(({ bytes, ...source }) => source) })}
      >
        {t("Edit it as it is shown", "按现在显示的样子编辑")}
      </button>
    </div>
  );
}

export function ChangedPicks({ program: { picksWhenLeft } }: { program: Program }) {
  const t = useText();
  const { draft, opener } = useStore();
  if (picksWhenLeft === undefined || picksWhenLeft === describePicks(draft.work.value)) return null;
  return (
    <div class="notice source-notice" role="status">
      <p>
        {t(
          "You have changed the picks. This Java is your own, so it has not changed with them.",
          "你修改了预设组件。这里是你自己的 Java 代码，所以没有跟着改变。",
        )}
      </p>
      <div class="actions">
        <button
          type="button"
          class="button"
          onClick={() => writeAgainFromPicks(draft).catch((error) => opener.report(error))}
        >
          {t("Write new Java from the picks", "按预设组件重新生成 Java")}
        </button>
        <button
          type="button"
          class="button quiet"
          onClick={() => draft.setProgram({ picksWhenLeft: undefined })}
        >
          {t("Keep my Java", "保留我的 Java")}
        </button>
      </div>
    </div>
  );
}
