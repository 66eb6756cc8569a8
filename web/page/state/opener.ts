import { batch, signal } from "@preact/signals";
import { OpenError } from "../../formats/error.ts";
import { readInline } from "../../formats/inline.ts";
import type { Place } from "../../formats/link.ts";
import { isInnerPath, isProgram, type UncheckedWorkspace, type Workspace } from "../../formats/workspace.ts";
import { checkJob } from "../engine/client.ts";
import { type Lesson, loadLesson, workspaceOfLesson } from "../lessons/lesson.ts";
import type { Draft } from "./draft.ts";
import type { Playback } from "./playback.ts";
import { type Stage, viewFrom } from "./view.ts";
import type { Viewer } from "./viewer.ts";
import { folderOf, type Work, workOf } from "./work.ts";

export type Source =
  | { lesson: string }
  | { src: string }
  | { share: string }
  | { zip: File }
  | { folder: File[] }
  | { inline: Element };

interface Opened extends Place {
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
  readonly error = signal<unknown>(undefined);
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
      const opened = await this.#read(source);
      if (request === this.#requests)
        this.#show(stage ? { ...opened, view: { ...opened.view, stage } } : opened);
      return true;
    } catch (error) {
      if (request === this.#requests) this.error.value = error;
      return false;
    }
  }

  /** Shows why something did not load. */
  report(error: unknown): void {
    this.error.value = error;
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
    else this.draft.addFiles(files);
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

  async #read(source: Source): Promise<Opened> {
    if ("lesson" in source) return { work: workOfLesson(await loadLesson(source.lesson)) };
    if ("inline" in source) return { work: await this.#checked(readInline(source.inline)) };
    if ("src" in source) {
      const { fetchWorkspace } = await import("../../formats/remote.ts");
      return { work: await this.#checked(await fetchWorkspace(source.src, (json) => this.#parse(json))) };
    }
    if ("zip" in source || "folder" in source) {
      const work = await this.#checked(
        "zip" in source
          ? await (await import("../../formats/zip.ts")).unzipWorkspace(
              new Uint8Array(await source.zip.arrayBuffer()),
            )
          : await (await import("../../formats/folder.ts")).readFolder(source.folder),
      );
      // Unlike an address, these are not there again after a reload.
      return { work: { ...work, editedAt: Date.now() } };
    }
    const { decodeLink, workspaceOf } = await import("../../formats/link.ts");
    const payload = await decodeLink(source.share);
    const lesson = payload.lesson === undefined ? undefined : await loadLesson(payload.lesson);
    const work = await this.#checked(workspaceOf(payload, lesson && workspaceOfLesson(lesson)));
    return {
      work: { ...work, lesson, hasLessonFiles: Boolean(lesson) && !payload.files },
      view: payload.view,
      step: payload.step,
    };
  }

  async #checked({ json, files }: UncheckedWorkspace): Promise<Work> {
    const path = [...files.keys()].find((path) => !isInnerPath(path));
    if (path !== undefined) throw new OpenError({ code: "badPath", path });
    const job = await this.#parse(json);
    const missing = isProgram(job) ? job.sources.find((path) => !files.has(path)) : undefined;
    if (missing !== undefined) throw new OpenError({ code: "noSource", path: missing });
    const [folder, [first]] = [isProgram(job) ? "" : folderOf({ paths: job }), files.keys()];
    if (first !== undefined && ![...files.keys()].some((path) => path.startsWith(folder)))
      throw new OpenError({ code: "strayFiles", folder, path: first });
    return workOf({ job, files });
  }

  /** The controls trust a job's shape, so one from outside goes past the engine first. */
  async #parse(json: string): Promise<Workspace["job"]> {
    const program =
      json.includes('"sources"') && (await import("../../formats/program.ts")).parseProgram(json);
    if (program) return program;
    const failure = await checkJob(json);
    if (failure) throw new OpenError({ code: "badJob", failure });
    return JSON.parse(json);
  }
}

function workOfLesson(lesson: Lesson): Work {
  return workOf(workspaceOfLesson(lesson), lesson, true);
}
