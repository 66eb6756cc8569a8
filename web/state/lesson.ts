import { loaders } from "virtual:lesson-loaders";
import { OpenError } from "../formats/error.ts";
import type { LessonBase } from "../formats/link.ts";
import type { AnyJobFile, ProgramFile } from "../formats/workspace.ts";
import type { Language } from "../text/translate.ts";
import type { Stage } from "./view.ts";

/** The lesson that the page opens on. */
export const FIRST_LESSON = "first-job";

/** A folder of `examples/`: its `lesson.json`, its job, and the text of its input files and code by path. */
export interface Lesson
  extends Record<Language, { chapter: string; title: string; text: string; try: string }> {
  name: string;
  opens: Stage;
  /** Whether it needs only the controls and the views that a newcomer is shown at first. */
  basic?: boolean;
  job: AnyJobFile;
  files: Record<string, string>;
  /** The input files that are not text, such as compressed ones. */
  binaryFiles?: Record<string, number[]>;
  /** Another program over the same input, whose run is pinned while the lesson is open. */
  before?: { job: ProgramFile; sources: Record<string, string> };
  /** The ids of the figures that Compare puts first. */
  figures?: string[];
}

/** Each lesson loads on demand, so that an embed fetches only the one that it shows. */
export async function loadLesson(name: string): Promise<Lesson> {
  const load = Object.hasOwn(loaders, name) ? loaders[name] : undefined;
  if (!load) throw new OpenError({ code: "noSuchLesson", name });
  return (await load()).default;
}

export function workspaceOfLesson({ name, job, files, binaryFiles = {} }: Lesson): LessonBase {
  const bytesOf = (content: string | number[]) =>
    typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content);
  return {
    name,
    job,
    files: new Map(
      Object.entries({ ...files, ...binaryFiles }).map(([path, content]) => [path, bytesOf(content)]),
    ),
  };
}
