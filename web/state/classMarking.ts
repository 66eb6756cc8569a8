// The marking of a class in the page. It goes on, and its marks stay, while its dialog is closed.

import { batch, signal } from "@preact/signals";
import { thisMachine } from "../engine/client.ts";
import { loadExercise, withHiddenInputs } from "../exercise/builtIn.ts";
import { completed, ObstacleError, testedSolution } from "../exercise/draft.ts";
import { type Exercise, exerciseIn, MAX_EXERCISE_BYTES, openExercise } from "../exercise/exercise.ts";
import type { Marker } from "../exercise/mark.ts";
import { type Mark, markClass, workersFor } from "../exercise/markClass.ts";
import { explainObstacle } from "../exercise/obstacleWording.ts";
import { isProject, type Listing, type Submission, submissionsIn } from "../exercise/submission.ts";
import { explainedError } from "../formats/explainedError.ts";
import { isExercise } from "../formats/folder.ts";
import { ATTACHED, EXERCISE_FILE, type Folder } from "../formats/workspace.ts";
import { listZip, readAll, type Unread } from "../formats/zip.ts";
import type { Explanation } from "../text/explained.ts";
import { startWorker } from "./answerWorkers.ts";
import type { Store } from "./store.ts";

/** `open` is the exercise of the open work, and `held` the teacher's zip, or else the last open one. */
export type ExerciseChoice = "open" | "held" | `built-in:${string}`;

export interface ClassMarks {
  exercise: Exercise;
  /** In the order of the submissions. Those that are not marked yet have gaps. */
  marks: (Mark | undefined)[];
}

const markings = new WeakMap<Store, ClassMarking>();

export function markingOf(store: Store): ClassMarking {
  if (!markings.has(store)) markings.set(store, new ClassMarking(store));
  return markings.get(store) as ClassMarking;
}

export class ClassMarking {
  /** Until the teacher chooses, it is the open work's exercise, if there is one. */
  readonly chosen = signal<ExerciseChoice | undefined>(undefined);
  readonly held = signal<Exercise | undefined>(undefined);
  readonly submissions = signal<Submission[]>([]);
  /** Of the sources that are not UTF-8. */
  readonly encoding = signal("");
  readonly result = signal<ClassMarks | undefined>(undefined);
  readonly running = signal<AbortController | undefined>(undefined);
  readonly error = signal<Explanation | undefined>(undefined);

  /** The draft that the marks on show were made with, if any. */
  #markedDraft: Folder | undefined;

  constructor(private readonly store: Store) {}

  get hasOpenExercise(): boolean {
    const { exercise, exerciseDraft } = this.store.draft.work.value;
    return Boolean(exerciseDraft ?? exercise);
  }

  get choice(): ExerciseChoice | undefined {
    const chosen = this.chosen.value ?? "open";
    // Opening a student's answer closes the teacher's own work.
    return chosen !== "open" || this.hasOpenExercise ? chosen : this.held.value && "held";
  }

  /** From the open work's own card. Marks by another exercise must not stay on show under its name. */
  useOpenExercise(): void {
    if (
      (this.chosen.value ?? "open") === "open" &&
      this.#markedDraft === this.store.draft.work.value.exerciseDraft
    )
      return;
    this.stop();
    this.chosen.value = "open";
    this.result.value = undefined;
  }

  /** An exercise's zip or folder is taken as the exercise, and anything else as the submissions. */
  async takeFiles(files: File[], isMeantAsExercise = false): Promise<void> {
    try {
      const listing = await listingOf(files);
      const isTeachers = listing.has(ATTACHED.exerciseDraft + EXERCISE_FILE);
      if (isMeantAsExercise || isTeachers || isExercise([...listing.keys()])) {
        this.held.value = await withHiddenInputs(openExercise(await readAll(listing, MAX_EXERCISE_BYTES)));
        this.chosen.value = "held";
      } else {
        this.submissions.value = await submissionsOf(files, listing);
      }
    } catch (error) {
      this.error.value = await explainedError(error);
      return;
    }
    await this.start();
  }

  /** Starts again from the first submission, if there is an exercise to mark it by. */
  async start(): Promise<void> {
    const [choice, submissions, encoding] = [this.choice, this.submissions.value, this.encoding.value];
    batch(() => {
      this.stop();
      this.error.value = undefined;
      this.result.value = undefined;
    });
    if (!choice || submissions.length === 0) return;
    this.#markedDraft = this.store.draft.work.value.exerciseDraft;
    const running = new AbortController();
    const marker = { start: startWorker, stopped: running.signal };
    this.running.value = running;
    try {
      const exercise = await this.#exercise(choice, marker);
      if (choice === "open") this.held.value = exercise;
      const marks: ClassMarks["marks"] = submissions.map(() => undefined);
      const show = () => {
        if (!running.signal.aborted) this.result.value = { exercise, marks: [...marks] };
      };
      show();
      await markClass(submissions, exercise, {
        ...marker,
        workers: workersFor(thisMachine()),
        decode: encoding ? (bytes) => new TextDecoder(encoding).decode(bytes) : undefined,
        onMark(mark, index) {
          marks[index] = mark;
          show();
        },
      });
    } catch (error) {
      const why: Explanation =
        error instanceof ObstacleError
          ? (t) => explainObstacle(t, error.obstacle)
          : await explainedError(error);
      if (!running.signal.aborted) this.error.value = why;
    } finally {
      if (this.running.value === running) this.running.value = undefined;
    }
  }

  stop(): void {
    this.running.value?.abort();
    this.running.value = undefined;
  }

  async #exercise(choice: ExerciseChoice, marker: Marker): Promise<Exercise> {
    if (choice === "held") return this.held.value as Exercise;
    if (choice !== "open") return loadExercise(choice.slice("built-in:".length));
    const work = this.store.draft.work.value;
    if (!work.exerciseDraft) return withHiddenInputs(exerciseIn(work.exercise?.folder ?? new Map()));
    const draft = exerciseIn(work.exerciseDraft);
    const solution = testedSolution(draft);
    if (!solution) throw new ObstacleError({ code: "untested" });
    return completed(draft, solution, draft.example.input, marker);
  }
}

/** A lone zip is opened. */
async function listingOf(files: File[]): Promise<Listing> {
  const [zip, ...others] = files;
  if (zip && /^[^/]*\.zip$/i.test(zip.name) && others.length === 0) return listZip(zip);
  return new Map(files.map(unread));
}

function unread(file: File): [string, Unread] {
  return [file.name, { size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) }];
}

/** A zip with a job file or a project at its top is one student's, and not a class's. */
function submissionsOf(files: File[], listing: Listing): Promise<Submission[]> {
  return submissionsIn(files.length === 1 && isProject(listing) ? new Map(files.map(unread)) : listing);
}
