import { useStore } from "../../../state/store.ts";
import type { Work } from "../../../state/work.ts";
import { useText } from "../../../ui/useText.ts";
import { hasOtherInput } from "./changes.ts";
import type { Both } from "./outputs.ts";

/** Says so when the two runs read different input, and offers to run a lesson's pin again on the open one's. */
export function OtherInput({ works }: { works: Both<Work> }) {
  const t = useText();
  const { comparison, opener } = useStore();
  const [pinned, now] = works;
  if (!hasOtherInput(t, works)) return null;
  // A run that the user has pinned is never replaced. Only programs give their files whole paths.
  const canRunAgain = comparison.setAside.value && now.program;
  const runAgain = ({ currentTarget }: Event) => {
    // The button goes, and the keyboard must not lose its place with it.
    (currentTarget as HTMLElement).closest<HTMLElement>(".results")?.focus({ preventScroll: true });
    comparison
      .pinWork({ ...pinned, files: now.files, hasLessonFiles: now.hasLessonFiles }, true)
      .catch((error) => opener.report(error));
  };
  return (
    <div class="other-input">
      <p>
        {t(
          "The two runs have different input, so the figures and the output may differ for that reason alone.",
          "两次运行的输入不同，所以数字和输出的差别可能只是输入造成的。",
        )}
      </p>
      {canRunAgain && (
        <button type="button" class="button" onClick={runAgain}>
          {t("Run the pinned job on this input", "用现在的输入运行固定的作业")}
        </button>
      )}
    </div>
  );
}
