import type { Exercise } from "../../exercise/exercise.ts";

/** What each section of the teacher's form is given. */
export interface SectionProps {
  /** The draft, with the input and the paths of the open job. */
  exercise: Exercise;
  /** If a change drops text that undo cannot bring back, the earlier version stays in the saved work. */
  change(part: Partial<Exercise>, dropsText?: boolean): void;
}
