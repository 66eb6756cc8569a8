import { useMemo } from "preact/hooks";
import { answersIn } from "../../exercise/answer.ts";
import { blankStarter } from "../../exercise/blankStarters.ts";
import { draftOf, withSolution } from "../../exercise/draft.ts";
import { type Exercise, exerciseIn, MAX_EXERCISE_BYTES, writeExercise } from "../../exercise/exercise.ts";
import { languageName } from "../../exercise/names.ts";
import { explainObstacle } from "../../exercise/obstacleWording.ts";
import { USUAL_RULES } from "../../exercise/rules.ts";
import { type Folder, tabOfJob } from "../../formats/workspace.ts";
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
  const language = languageName(t, tabOf(work));
  const tested = work.testedExercise && exerciseIn(work.testedExercise);
  const solution = tested?.solution && answersIn(tested.solution, tested)[0];
  const isTooLarge = totalBytes(work.files) > MAX_EXERCISE_BYTES;
  const input = useQuery(() => (isTooLarge ? undefined : inputOfWork(work)), [work.files]);
  return (
    <div class="teacher" ref={useStyles<HTMLDivElement>()}>
      <p>
        {t(
          `The open MapReduce job, in ${language}, is your solution, and its input is the example. Students get neither the solution nor the hidden inputs.`,
          `当前打开的 MapReduce 作业（${language}）就是参考答案，它的输入就是示例输入。学生拿不到参考答案和隐藏输入。`,
        )}
      </p>
      {solution && tabOfJob(solution.job) !== tabOf(work) && (
        <p class="notice warning">
          {t(
            `Your last test used ${languageName(t, tabOfJob(solution.job))}. To keep that solution, close this and open its tab.`,
            `上次测试用的是 ${languageName(t, tabOfJob(solution.job))}。如果想继续用那份参考答案，请关闭这个对话框，切换到它的标签。`,
          )}
        </p>
      )}
      {work.exercise && (
        <p class="notice warning">
          {t(
            "You are answering an exercise. A change here starts one of your own from a copy, and Bring it back returns to your answer.",
            "你正在做一道练习题。在这里修改会以它的副本为基础另出一道题；点“恢复”可以回到你的答案。",
          )}
        </p>
      )}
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
    const changed = {
      ...latest,
      exerciseDraft,
      exercise: undefined,
      lesson: undefined,
      hasLessonFiles: false,
    };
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
  const solution = answerOfWork(work);
  const folder = work.exerciseDraft ?? work.exercise?.folder;
  if (folder) return withSolution(draftOf(exerciseIn(folder)), solution, files);

  const rules = { ...USUAL_RULES, checks: { ...USUAL_RULES.checks, tolerance: USUAL_TOLERANCE } };
  const example = { input: files, expected: new Map() };
  const fresh = withSolution({ task: {}, rules, example, starters: {}, hidden: [] }, solution, files);
  const tab = tabOf(work);
  return withSolution(
    { ...fresh, starters: { [tab]: blankStarter(t, tab, fresh, work.python?.isMrjob) } },
    solution,
    files,
  );
}
