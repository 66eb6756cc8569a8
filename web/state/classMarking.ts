// The marking of a class in the page. It goes on, and its marks stay, while its dialog is closed.

import { batch, signal } from "@preact/signals";
import { thisMachine } from "../engine/client.ts";
import { loadExercise, withHiddenInputs } from "../exercise/builtIn.ts";
import { ObstacleError } from "../exercise/draft.ts";
import { type Exercise, exerciseIn, MAX_EXERCISE_BYTES, openExercise } from "../exercise/exercise.ts";
import { type Mark, markClass, workersFor } from "../exercise/markClass.ts";
import { explainObstacle } from "../exercise/obstacleWording.ts";
import { isProject, type Listing, type Submission, submissionsIn } from "../exercise/submission.ts";
import { explainedError } from "../formats/explainedError.ts";
import { isExercise, under } from "../formats/folder.ts";
import { ATTACHED, type Folder } from "../formats/workspace.ts";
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
  readonly #chosen = signal<ExerciseChoice>("open");
  readonly held = signal<Exercise | undefined>(undefined);
  readonly submissions = signal<Submission[]>([]);
  /** Of the sources that are not UTF-8. */
  readonly encoding = signal("");
  readonly result = signal<ClassMarks | undefined>(undefined);
  readonly running = signal<AbortController | undefined>(undefined);
  readonly error = signal<Explanation | undefined>(undefined);

  /** The open exercise that the marks on show were made with. */
  #markedFolder: Folder | undefined;

  constructor(private readonly store: Store) {}

  /** Of a teacher's exercise, it is the tested copy. */
  get openFolder(): Folder | undefined {
    const { exercise, exerciseDraft, testedExercise } = this.store.draft.work.value;
    return testedExercise ?? exerciseDraft ?? exercise?.folder;
  }

  /** Marks keep their exercise when other work is opened, as a student's answer is. */
  get choice(): ExerciseChoice | undefined {
    const open = this.openFolder;
    const hasLeft = !open || (this.result.value !== undefined && open !== this.#markedFolder);
    return this.#chosen.value === "open" && hasLeft ? this.held.value && "held" : this.#chosen.value;
  }

  /** Marks by another exercise must not stay on show under its name. */
  choose(choice: ExerciseChoice): void {
    if (choice === this.choice) return;
    this.stop();
    this.#chosen.value = choice;
    this.result.value = undefined;
  }

  /** An exercise's zip or folder is taken as the exercise, and anything else as the submissions. */
  async takeFiles(files: File[], isMeantAsExercise = false): Promise<void> {
    try {
      const listing = await listingOf(files);
      // A teacher's workspace zip has the exercise beside the job.
      const tested = under(ATTACHED.testedExercise, listing);
      if (isMeantAsExercise || tested.size > 0 || isExercise([...listing.keys()])) {
        const folder = await readAll(tested.size > 0 ? tested : listing, MAX_EXERCISE_BYTES);
        this.held.value = await withHiddenInputs(openExercise(folder));
        this.#chosen.value = "held";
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
    this.#chosen.value = choice;
    this.#markedFolder = this.openFolder;
    const running = new AbortController();
    this.running.value = running;
    try {
      const exercise = await this.#exercise(choice);
      if (choice === "open") this.held.value = exercise;
      const marks: ClassMarks["marks"] = submissions.map(() => undefined);
      const show = () => {
        if (!running.signal.aborted) this.result.value = { exercise, marks: [...marks] };
      };
      show();
      await markClass(submissions, exercise, {
        start: startWorker,
        stopped: running.signal,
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

  async #exercise(choice: ExerciseChoice): Promise<Exercise> {
    if (choice === "held") return this.held.value as Exercise;
    if (choice !== "open") return loadExercise(choice.slice("built-in:".length));
    if (this.openFolder === this.store.draft.work.value.exerciseDraft)
      throw new ObstacleError({ code: "untested" });
    return withHiddenInputs(exerciseIn(this.openFolder as Folder));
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
