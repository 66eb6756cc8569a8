import { batch, signal } from "@preact/signals";
import { explainedError } from "../formats/explainedError.ts";
import { isSystemFile } from "../formats/systemFiles.ts";
import type { Tab } from "../formats/workspace.ts";
import type { Explanation } from "../text/explained.ts";
import type { Translate } from "../text/translate.ts";
import type { Followed } from "../wasm/engine.js";
import type { Comparison } from "./comparison.ts";
import type { Draft } from "./draft.ts";
import { type Lesson, loadLesson, workspaceOfLesson } from "./lesson.ts";
import type { Playback } from "./playback.ts";
import type { Runner } from "./runner.ts";
import { viewFrom } from "./view.ts";
import type { Viewer } from "./viewer.ts";
import { differsFromLesson, isAdvanced, tabOf, type Work, workOf } from "./work.ts";
import { newEntry } from "./workList.ts";
import type { Opened, WorkSource } from "./workSource.ts";

interface Targets {
  draft: Draft;
  runner: Runner;
  viewer: Viewer;
  playback: Playback;
  comparison: Comparison;
}

type Adjust = (work: Work) => Work | Promise<Work>;

const HADOOP_FILE = /(^|_)(spill_?\d+|file|map_\d+)\.out(\.index)?$/;

/** Opens lessons, exercises, links, zips, URLs and inline jobs. What cannot be opened leaves the draft as it is. */
export class Opener {
  readonly error = signal<Explanation | undefined>(undefined);
  /** Set while the user looks at spill files of their own. */
  readonly spillFiles = signal<File[] | undefined>(undefined);
  /** What came in the zip or folder that is open, and is neither source nor input. */
  readonly leftOut = signal<string[]>([]);
  #requests = 0;

  constructor(
    private readonly targets: Targets,
    private readonly isEmbedded: boolean,
  ) {
    // An edit can leave a lesson too, as when the user's own files or code replace the lesson's.
    const { lesson, opened } = targets.draft;
    for (const change of [lesson, opened]) change.subscribe(() => lesson.value || this.#unpinLesson());
  }

  /**
   * Resolves to false if the source cannot be opened. A later request takes the place of one under way.
   * `adjust` changes the work before its first run.
   */
  async open(source: WorkSource, stage?: string | null, adjust: Adjust = (work) => work): Promise<boolean> {
    const request = ++this.#requests;
    try {
      const [opened, addToList] = await this.#read(source, adjust);
      if (request === this.#requests)
        this.#show(addToList, stage ? { ...opened, view: { ...opened.view, stage } } : opened);
      return true;
    } catch (error) {
      const explanation = await explainedError(error);
      if (request === this.#requests) this.error.value = explanation;
      return false;
    }
  }

  /** What the source holds, and the way to put that in the work list. */
  async #read(source: WorkSource, adjust: Adjust): Promise<[Opened, () => void]> {
    const { draft } = this.targets;
    if ("lesson" in source) {
      const work = await adjust(workOfLesson(await loadLesson(source.lesson)));
      return [{ work }, () => draft.preview(work)];
    }
    const { read, findAnswer, findSame } = await import("./readWork.ts");
    const opened = await read(source);
    const work = await adjust(opened.work);
    // A link that was made in a lesson holds the lesson's pin, which is not the user's work.
    const before = workBefore(work.lesson);
    if (before && opened.pinned && (await findSame(opened.pinned, [before]))) opened.pinned = undefined;
    const { pinned } = opened;
    if (this.isEmbedded && !("zip" in source || "folder" in source))
      return [opened, () => draft.preview(work)];

    // A reload opens the address again, which must not leave one more copy each time.
    const kept = draft.workList.kept.value.map((entry) => entry.work);
    const same = await (opened.isStarter ? findAnswer : findSame)(work, kept);
    const lessons = work.lesson ? [workOfLesson(work.lesson)] : [];
    const isPinnedNew = pinned && !(await findSame(pinned, [work, ...lessons, ...kept]));
    const addToList = () => {
      const entry = draft.workList.kept.value.find((entry) => entry.work === same);
      if (isPinnedNew) draft.workList.list([newEntry(pinned, Date.now())]);
      if (work.lesson && !differsFromLesson(work) && !work.otherTab?.program && !work.idlePython)
        draft.preview(work);
      else if (entry) draft.restore(entry.id);
      else draft.open(work);
      // A later release may have reworded a built-in exercise.
      if (entry && opened.isStarter && work.exercise)
        draft.workList.changeView({ ...entry.work, exercise: { ...entry.work.exercise, ...work.exercise } });
    };
    return [opened, addToList];
  }

  /** Shows why something did not load. */
  async report(error: unknown): Promise<void> {
    this.error.value = await explainedError(error);
  }

  openLesson(lesson: Lesson): void {
    this.#show(() => this.targets.draft.preview(workOfLesson(lesson)));
  }

  /** Opens work that the page has made. */
  resume(work: Work): void {
    this.#show(() => this.targets.draft.open(work));
  }

  restore(id: number): void {
    this.#show(() => this.targets.draft.restore(id));
  }

  /** Pins the run that the open lesson is compared with, in the place of any other lesson's. */
  pinBefore(): void {
    const { draft, comparison } = this.targets;
    const before = workBefore(draft.lesson.value);
    if (before) comparison.pinWork(before, true).catch((error) => this.report(error));
    else this.#unpinLesson();
  }

  #unpinLesson(): void {
    const { comparison } = this.targets;
    if (comparison.setAside.value) comparison.unpin().catch((error) => this.report(error));
  }

  /** Hadoop's own files go to the inspector, as does anything else once that is open. */
  dropFiles(files: File[]): void {
    const open = this.spillFiles.value;
    if (open || files.every(({ name }) => HADOOP_FILE.test(name))) this.spillFiles.value = files;
    else this.openFiles(files);
  }

  /**
   * A lone zip is a workspace, as is a folder with a job file or code in it. Anything else is sources and
   * input.
   */
  openFiles(chosen: File[]): void {
    const { draft } = this.targets;
    const files = chosen.filter(({ name }) => !isSystemFile(name));
    const [zip, ...others] = files;
    if (zip?.name.toLowerCase().endsWith(".zip") && others.length === 0) this.open({ zip });
    else if (files.some(({ name }) => /\/(job\.json|.*\.(java|py))$/.test(name)))
      this.open({ folder: files });
    else if (files.some(({ name }) => name.endsWith(".java")))
      this.withProgram((code) => code.addFiles(draft, files));
    else if (files.some(({ name }) => name.endsWith(".py")))
      this.withPython((code) => code.addFiles(draft, files));
    else
      import("./addFiles.ts")
        .then(({ addChosenFiles }) => addChosenFiles(draft, files))
        .catch((error) => this.report(error));
  }

  /** All that is needed only for Java loads on demand. */
  withProgram(use: (code: typeof import("./programChanges.ts")) => unknown): void {
    import("./programChanges.ts").then(use).catch((error) => this.report(error));
  }

  withPython(use: (code: typeof import("./pythonChanges.ts")) => unknown): void {
    import("./pythonChanges.ts").then(use).catch((error) => this.report(error));
  }

  openTab(tab: Tab, t: Translate): void {
    const { draft } = this.targets;
    if (tab !== tabOf(draft.work.value))
      import("./openTab.ts").then((code) => code.openTab(draft, tab, t)).catch((error) => this.report(error));
  }

  #show(
    addToList: () => void,
    { view, jobShown, step, followed, tracedKey, pinned, leftOut = [] }: Partial<Opened> = {},
  ): void {
    const { draft, runner, viewer, playback, comparison } = this.targets;
    this.#requests++;
    batch(() => {
      addToList();
      this.error.value = undefined;
      this.leftOut.value = leftOut;
      const stage = draft.lesson.value?.opens ?? (this.isEmbedded ? "parts" : "overview");
      viewer.startAfresh(viewFrom(stage, view), followedIn(followed), isAdvanced(draft.work.value));
      // Compare is one of the folded views, and the reader must find the way back to it.
      if (stage === "compare") viewer.showsAllStages.value = true;
      runner.startNextRunAt(jobShown, tracedKey);
      playback.startNextRunAt(step);
    });
    if (pinned) comparison.pinWork(pinned).catch((error) => this.report(error));
    else this.pinBefore();
  }
}

/** A link may hold any whole number, and the engine takes only those that could be a step. */
function followedIn(followed: Opened["followed"]): Followed | undefined {
  const what = typeof followed === "number" ? { record: followed } : followed;
  const [start] = Object.values(what ?? {});
  return typeof start === "number" && (start < 0 || start >= 2 ** 32) ? undefined : what;
}

function workOfLesson(lesson: Lesson): Work {
  return { ...workOf(workspaceOfLesson(lesson)), lesson, hasLessonFiles: true };
}

function workBefore(lesson: Lesson | undefined): Work | undefined {
  if (!lesson?.before) return undefined;
  const { job, sources } = lesson.before;
  const input = Object.entries(lesson.files).filter(([path]) => job.inputs?.includes(path));
  return workOf(workspaceOfLesson({ ...lesson, job, files: { ...Object.fromEntries(input), ...sources } }));
}
