import { useMemo } from "preact/hooks";
import { blankStarter } from "../../exercise/blankStarters.ts";
import { draftOf } from "../../exercise/draft.ts";
import { type Exercise, exerciseIn, MAX_EXERCISE_BYTES, writeExercise } from "../../exercise/exercise.ts";
import { explainObstacle } from "../../exercise/obstacleWording.ts";
import { namedFiles, withPathsOf } from "../../exercise/paths.ts";
import { USUAL_RULES } from "../../exercise/rules.ts";
import type { Folder } from "../../formats/workspace.ts";
import { totalBytes } from "../../state/inputFile.ts";
import { useStore } from "../../state/store.ts";
import { tabOf, type Work } from "../../state/work.ts";
import { answerOfWork, inputOfWork } from "../../state/workAnswer.ts";
import type { Translate } from "../../text/translate.ts";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import { useStyles } from "../exercise/useStyles.ts";
import { ChecksSection } from "./ChecksSection.tsx";
import { HiddenSection } from "./HiddenSection.tsx";
import { ShareSection } from "./ShareSection.tsx";
import { StarterSection } from "./StarterSection.tsx";
import type { SectionProps } from "./section.ts";
import { TaskSection } from "./TaskSection.tsx";

/** Enough for the difference between a float and a double. */
const USUAL_TOLERANCE = 0.001;

/** Turns the open job into an exercise. What the teacher types is saved with that job. */
export function MakeExercise() {
  const t = useText();
  const work = useStore().draft.work.value;
  const isTooLarge = totalBytes(work.files) > MAX_EXERCISE_BYTES;
  const input = useQuery(() => (isTooLarge ? undefined : inputOfWork(work)), [work.files]);
  return (
    <div class="teacher" ref={useStyles<HTMLDivElement>()}>
      <p>
        {t(
          "The open job is your solution, and its input is the example. Students get neither the solution nor the hidden inputs.",
          "当前打开的作业就是参考答案，它的输入就是示例输入。学生拿不到参考答案和隐藏输入。",
        )}
      </p>
      {isTooLarge ? (
        <p class="notice error">{explainObstacle(t, { code: "tooLarge" })}</p>
      ) : (
        input && <Form input={input} />
      )}
    </div>
  );
}

function Form({ input }: { input: Folder }) {
  const t = useText();
  const { draft } = useStore();
  const work = draft.work.value;
  const exercise = useMemo(() => exerciseOf(t, work, input), [work, input]);
  const change: SectionProps["change"] = (part, dropsText) => {
    const latest = draft.work.value;
    const exerciseDraft = writeExercise(draftOf({ ...exerciseOf(t, latest, input), ...part }));
    const changed = { ...latest, exerciseDraft, exercise: undefined, lesson: undefined };
    // A student's answer that becomes a solution also stays as it was.
    if (dropsText || latest.exercise) draft.workList.add(changed);
    else draft.workList.edit(changed);
  };
  return [TaskSection, StarterSection, ChecksSection, HiddenSection, ShareSection].map((Section, at) => (
    <Section key={at} exercise={exercise} change={change} />
  ));
}

/** A new draft starts from the exercise that the work answers, if there is one. */
function exerciseOf(t: Translate, work: Work, files: Folder): Exercise {
  const { job, sources } = answerOfWork(work);
  const input = namedFiles(job, sources, files);
  const folder = work.exerciseDraft ?? work.exercise?.folder;
  const saved = folder && draftOf(exerciseIn(folder));
  const usual = { ...USUAL_RULES, checks: { ...USUAL_RULES.checks, tolerance: USUAL_TOLERANCE } };
  const rules = withPathsOf(job, input, saved?.rules ?? usual);
  const own = { rules, example: { input, expected: new Map() } };
  const tab = tabOf(work);
  return { task: {}, hidden: [], starters: { [tab]: blankStarter(t, tab, own) }, ...saved, ...own };
}
