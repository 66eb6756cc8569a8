import { openSubmission } from "../../state/practice.ts";
import { useStore } from "../../state/store.ts";
import { Lazy } from "../common/Lazy.tsx";

/** What the open work has to do with an exercise, if anything. */
export function PracticeCards() {
  const { work, opened } = useStore().draft;
  const { exercise, exerciseDraft } = work.value;
  const submission = openSubmission.value;
  return (
    <>
      {submission?.opened === opened.value && (
        <Lazy load={() => import("./SubmissionCard.tsx")}>
          {(code) => <code.SubmissionCard {...submission} />}
        </Lazy>
      )}
      {exerciseDraft && (
        <Lazy load={() => import("./DraftCard.tsx")}>
          {(code) => <code.DraftCard folder={exerciseDraft} />}
        </Lazy>
      )}
      {exercise && (
        <Lazy load={() => import("../exercise/ExerciseCard.tsx")}>{(code) => <code.ExerciseCard />}</Lazy>
      )}
    </>
  );
}
