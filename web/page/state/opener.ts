import { batch, signal } from "@preact/signals";
import { type Explanation, explainedError } from "../../failure.ts";
import type { Place } from "../../formats/link.ts";
import { type Lesson, loadLesson, workspaceOfLesson } from "../lessons/lesson.ts";
import type { Draft } from "./draft.ts";
import type { Playback } from "./playback.ts";
import { type Stage, viewFrom } from "./view.ts";
import type { Viewer } from "./viewer.ts";
import { type Work, workOf } from "./work.ts";

export type Source =
  | { lesson: string }
  | { src: string }
  | { share: string }
  | { zip: File }
  | { folder: File[] }
  | { inline: Element };

export interface Opened extends Place {
  work: Work;
}

/** Work that names no view of its own opens on its result. */
const USUAL_STAGE: Stage = "parts";
const HADOOP_FILE = /(^|_)(spill_?\d+|file|map_\d+)\.out(\.index)?$/;

/** The first of the three ways to name a job that `read` has a value for. */
export function namedSource(read: (name: string) => string | null): Source | undefined {
  const [share, src, lesson] = [read("share"), read("src"), read("lesson")];
  if (share !== null) return { share };
  if (src !== null) return { src };
  return lesson === null ? undefined : { lesson };
}

export function sourceOfFragment(fragment: string): Source | undefined {
  const parameters = new URLSearchParams(fragment.slice(1));
  return namedSource((name) => parameters.get(name));
}

/** Opens lessons, links, zips, URLs and inline jobs. What cannot be opened leaves the draft as it is. */
export class Opener {
  readonly error = signal<Explanation | undefined>(undefined);
  /** Set while the user looks at spill files of their own. */
  readonly spillFiles = signal<File[] | undefined>(undefined);
  #requests = 0;

  constructor(
    private readonly draft: Draft,
    private readonly viewer: Viewer,
    private readonly playback: Playback,
  ) {}

  /** Resolves to false if the source cannot be opened. A later request takes the place of one under way. */
  async open(source: Source, stage?: string | null): Promise<boolean> {
    const request = ++this.#requests;
    try {
      const opened =
        "lesson" in source
          ? { work: workOfLesson(await loadLesson(source.lesson)) }
          : await (await import("./reading.ts")).read(source);
      if (request === this.#requests)
        this.#show(stage ? { ...opened, view: { ...opened.view, stage } } : opened);
      return true;
    } catch (error) {
      const explanation = await explainedError(error);
      if (request === this.#requests) this.error.value = explanation;
      return false;
    }
  }

  /** Shows why something did not load. */
  async report(error: unknown): Promise<void> {
    this.error.value = await explainedError(error);
  }

  openLesson(lesson: Lesson): void {
    this.resume(workOfLesson(lesson));
  }

  resume(work: Work): void {
    this.#requests++;
    this.#show({ work });
  }

  /** Hadoop's own files go to the inspector, as does anything else once that is open. */
  dropFiles(files: File[]): void {
    const open = this.spillFiles.value;
    if (open || files.every(({ name }) => HADOOP_FILE.test(name))) this.spillFiles.value = files;
    else this.openFiles(files);
  }

  /** A lone zip is a workspace, as is a folder with a job file or Java in it. Anything else is sources and input. */
  openFiles(files: File[]): void {
    const [zip, ...others] = files;
    if (zip?.name.toLowerCase().endsWith(".zip") && others.length === 0) this.open({ zip });
    else if (files.some(({ name }) => /\/(job\.json|.*\.java)$/.test(name))) this.open({ folder: files });
    else if (files.some(({ name }) => name.endsWith(".java")))
      this.withProgram((code) => code.addFiles(this.draft, files));
    else
      import("./chosen.ts")
        .then(({ addChosenFiles }) => addChosenFiles(this.draft, files))
        .catch((error) => this.report(error));
  }

  /** All that is needed only for Java is a download of its own. */
  withProgram(use: (code: typeof import("../program/changes.ts")) => unknown): void {
    import("../program/changes.ts").then(use).catch((error) => this.report(error));
  }

  #show({ work, view, step }: Opened): void {
    batch(() => {
      this.error.value = undefined;
      this.draft.open(work);
      this.viewer.view.value = viewFrom(work.lesson?.opens ?? USUAL_STAGE, view);
      this.playback.startNextRunAt(step);
    });
  }
}

function workOfLesson(lesson: Lesson): Work {
  return workOf(workspaceOfLesson(lesson), lesson, true);
}
