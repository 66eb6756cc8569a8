import { totalBytes } from "../../state/inputFile.ts";
import { dropSizes, sizesPastLimit, tinySizes } from "../../state/lessonSizes.ts";
import { useStore } from "../../state/store.ts";
import { code } from "../../text/translate.ts";
import { size } from "../../text/units.ts";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";

/** Names the sizes that make a run slow, or too large for the cluster, and offers to drop them. */
export function TinySizes() {
  const t = useText();
  const { draft, runner } = useStore();
  const failure = runner.failure.value;
  // After a successful run, the advice says this.
  if (runner.run.value && !runner.slow.value && !failure) return null;
  const bytes = totalBytes(draft.files.value);
  const refused = failure ? sizesPastLimit(draft, failure) : [];
  const rows = refused.length > 0 ? refused : tinySizes(draft.properties.value, bytes);
  if (rows.length === 0) return null;
  const settings = rows.map(([name, value]) => code(`${name} = ${value}`));
  const pieces =
    refused.length > 0
      ? t("too many pieces for the model cluster", "太多块，超出了模型集群的上限")
      : t("thousands of pieces", "成千上万块");
  return (
    <div class="notice warning">
      <p>
        <Sentence
          text={t(
            `Lesson-sized settings cut this ${size(bytes)} into ${pieces}: ${settings.join(", ")}.`,
            `教学用的小尺寸会把这 ${size(bytes)} 切成${pieces}：${settings.join("、")}。`,
          )}
        />
      </p>
      <button
        type="button"
        class="button"
        onClick={() => dropSizes(draft, tinySizes(draft.properties.value, Number.POSITIVE_INFINITY))}
      >
        {t("Run at Hadoop's own sizes", "按 Hadoop 的默认大小运行")}
      </button>
    </div>
  );
}
