import { useStore } from "../../state/store.ts";
import { code } from "../../text/translate.ts";
import { count, figure } from "../../text/units.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { StageProps } from "./stageProps.ts";

/** Says that the lists hold one key alone, or that the key which was asked for is nowhere. */
export function TraceNote({ run }: StageProps) {
  const t = useText();
  const { runner, viewer } = useStore();
  const { traced } = run.summary;
  const missing = viewer.missingKey.value;
  const sentences = [
    missing !== undefined &&
      t(
        `No pair has the key ${code(missing)}. Type the whole key, or its first field, with the same capitals.`,
        `没有键为 ${code(missing)} 的键值对。请输入完整的键或它的第一个字段，并注意大小写。`,
      ),
    traced &&
      t(
        `Only the key ${code(traced.key)} is recorded now. The maps wrote ${count(t, traced.pairs, "pair")} with it.`,
        `现在只录制了键 ${code(traced.key)}。各个 map 共写出 ${count(t, traced.pairs, "pair")}含有这个键。`,
      ),
    traced &&
      traced.recorded < traced.pairs &&
      t(
        `The first ${figure(traced.recorded)} are followed.`,
        `追踪的是其中前 ${figure(traced.recorded)} 个。`,
      ),
  ];
  const text = sentences.filter(Boolean).join(t(" ", ""));
  if (!text) return null;
  const showAll = () => {
    viewer.query.value = "";
    viewer.followed.value = undefined;
    runner.trace(undefined);
  };
  return (
    <div class="trace-note" role="status">
      <p>
        <Sentence text={text} />
      </p>
      {traced && (
        <button type="button" class="button" onClick={showAll}>
          {t("Show all keys", "显示所有的键")}
        </button>
      )}
    </div>
  );
}
