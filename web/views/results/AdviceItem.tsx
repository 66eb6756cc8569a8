import { useStore } from "../../state/store.ts";
import { describeAdvice } from "../../text/advice.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { Advice } from "../../wasm/engine.js";
import { EncodingChoice } from "./EncodingChoice.tsx";
import { Notice } from "./Notice.tsx";

export function AdviceItem({ advice, isFirst }: { advice: Advice; isFirst: boolean }) {
  const t = useText();
  const { draft, runner, viewer } = useStore();
  const { finding, level, step, fix } = advice;
  const words = describeAdvice(t, advice);
  return (
    <Notice level={level} words={words} isFirst={isFirst}>
      {step !== null && (
        <button type="button" class="button quiet" onClick={() => viewer.show(step)}>
          {t("Show the record", "查看这条记录")}
        </button>
      )}
      {fix && words.fix && (
        <button type="button" class="button" onClick={() => runner.pending.value || draft.setJob(fix)}>
          <span>
            <Sentence text={words.fix} />
          </span>
        </button>
      )}
      {finding.code === "notUtf8" && ["otherCharset", "utf16"].includes(finding.looksLike) && (
        <EncodingChoice
          key={finding.file + finding.looksLike}
          path={finding.file}
          isUtf16={finding.looksLike === "utf16"}
        />
      )}
    </Notice>
  );
}
