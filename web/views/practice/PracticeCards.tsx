import { useStore } from "../../state/store.ts";
import { Lazy } from "../common/Lazy.tsx";

/** What the open work has to do with an exercise, if anything. */
export function PracticeCards() {
  const { exercise, exerciseDraft } = useStore().draft.work.value;
  return (
    <>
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
