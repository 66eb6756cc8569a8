import type { Language } from "../../text/translate.ts";
import type { JobFile } from "../../wasm/engine.js";
import type { Stage } from "../state/view.ts";

/** A `lesson.json`. */
export interface LessonFile
  extends Record<Language, { chapter: string; title: string; text: string; try: string }> {
  order: number;
  opens: Stage;
}

/** A folder of `examples/`. */
export interface Lesson extends LessonFile {
  name: string;
  job: JobFile;
  files: { name: string; text: string }[];
}

/** Puts lessons together from the text of their folders' files, by path. Returns them in teaching order. */
export function assembleLessons(sources: Record<string, string>): Lesson[] {
  const folders = new Map<string, Map<string, string>>();
  for (const [path, text] of Object.entries(sources)) {
    const [, name = "", file = ""] = /examples\/([^/]+)\/(.+)/.exec(path) ?? [];
    folders.set(name, (folders.get(name) ?? new Map()).set(file, text));
  }

  const lessons: Lesson[] = [];
  for (const [name, files] of folders) {
    const [lesson, job] = [files.get("lesson.json"), files.get("job.json")];
    const inputs = [...files].filter(([path]) => path.startsWith("in/"));
    const texts = inputs.map(([path, text]) => ({ name: path.slice("in/".length), text }));
    if (lesson && job) lessons.push({ ...JSON.parse(lesson), name, job: JSON.parse(job), files: texts });
  }
  return lessons.sort((a, b) => a.order - b.order);
}
