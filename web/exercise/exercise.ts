// An exercise is a folder. A zip, a link and saved work each hold that folder's files. docs/exercises.md has
// its layout.

import { OpenError } from "../formats/error.ts";
import { topmost, under, within } from "../formats/folder.ts";
import { isSystemFile } from "../formats/systemFiles.ts";
import { EXERCISE_FILE, type Folder, isInnerPath, type Tab, textOf } from "../formats/workspace.ts";
import type { Language } from "../text/translate.ts";
import { sum } from "../text/units.ts";
import { parseRules, type Rules, writeRules } from "./rules.ts";

export const MAX_EXERCISE_BYTES = 16 * 2 ** 20;
export const TABS: Tab[] = ["java", "python", "picks"];

const TASK_FILES: Record<Language, string> = { en: "task.md", zh: "task.zh.md" };
const EXPECTED = "expected/";

/** An input, and what the solution made of it. */
export interface Case {
  /** Missing for the example, which students see. */
  hiddenName?: string;
  input: Folder;
  expected: Folder;
}

export interface Exercise {
  /** Markdown, whose first line is the title. */
  task: Partial<Record<Language, string>>;
  rules: Rules;
  example: Case;
  /** An answer must be in one of these languages. */
  starters: Partial<Record<Tab, Folder>>;
  /** The students' copy has neither of these. */
  hidden: Case[];
  solution?: Folder | undefined;
}

/** From a zip, a folder or a link. The exercise may be inside a folder. */
export function openExercise(files: Folder): Exercise {
  const top = topmost(EXERCISE_FILE, [...files.keys()]);
  if (top === undefined) throw new OpenError({ code: "exerciseLacks", path: EXERCISE_FILE });
  const folder = new Map([...under(top, files)].filter(([path]) => !isSystemFile(path)));
  const path = [...folder.keys()].find((path) => !isInnerPath(path));
  if (path !== undefined) throw new OpenError({ code: "badPath", path });
  if (bytesIn(folder) > MAX_EXERCISE_BYTES)
    throw new OpenError({ code: "tooLarge", limit: MAX_EXERCISE_BYTES });

  const exercise = readExercise(folder);
  const lacking = lackingPath(exercise);
  if (lacking) throw new OpenError({ code: "exerciseLacks", path: lacking });
  return exercise;
}

function lackingPath({ task, starters, example, hidden }: Exercise): string | undefined {
  if (Object.keys(task).length === 0) return TASK_FILES.en;
  if (Object.keys(starters).length === 0) return "starter/java/";
  for (const { hiddenName, input, expected } of [example, ...hidden]) {
    if (input.size === 0) return `${folderOfCase(hiddenName)}in/`;
    if (expected.size === 0) return folderOfCase(hiddenName) + EXPECTED;
  }
  return undefined;
}

const parsed = new WeakMap<Folder, Exercise>();

/** For a folder that is known to be readable, and is never changed in place. */
export function exerciseIn(folder: Folder): Exercise {
  if (!parsed.has(folder)) parsed.set(folder, readExercise(folder));
  return parsed.get(folder) as Exercise;
}

/** It may be unfinished. Files that the format does not name are left out. */
export function readExercise(folder: Folder): Exercise {
  const text = (path: string) => {
    const bytes = folder.get(path);
    if (bytes && textOf(bytes) === undefined) throw new OpenError({ code: "notUtf8", path });
    return bytes && new TextDecoder().decode(bytes);
  };
  const filled = (path: string) => {
    const files = under(path, folder);
    return files.size > 0 ? files : undefined;
  };
  const names = [...folder.keys()].flatMap((path) => /^hidden\/([^/]+)\//.exec(path)?.[1] ?? []);
  return {
    task: withoutGaps({ en: text(TASK_FILES.en), zh: text(TASK_FILES.zh) }),
    rules: parseRules(text(EXERCISE_FILE) ?? ""),
    example: readCase(folder),
    starters: withoutGaps(Object.fromEntries(TABS.map((tab) => [tab, filled(`starter/${tab}/`)]))),
    hidden: [...new Set(names)].sort(inNaturalOrder).map((name) => readCase(folder, name)),
    solution: filled("solution/"),
  };
}

function readCase(folder: Folder, hiddenName?: string): Case {
  const files = [...under(folderOfCase(hiddenName), folder)].sort(([a], [b]) => (a < b ? -1 : 1));
  const input = new Map(files.filter(([path]) => !path.startsWith(EXPECTED)));
  return { ...(hiddenName && { hiddenName }), input, expected: under(EXPECTED, files) };
}

export function writeExercise({ task, rules, example, starters, hidden, solution }: Exercise): Folder {
  const texts = [
    [EXERCISE_FILE, writeRules(rules)],
    ...Object.entries(task).map(([language, text]) => [TASK_FILES[language as Language], text]),
  ] as [string, string][];
  return new Map([
    ...texts.map(([path, text]) => [path, new TextEncoder().encode(text)] as const),
    ...[example, ...hidden].flatMap(({ hiddenName, input, expected }) =>
      within(folderOfCase(hiddenName), [...input, ...within(EXPECTED, expected)]),
    ),
    ...TABS.flatMap((tab) => within(`starter/${tab}/`, starters[tab] ?? [])),
    ...within("solution/", solution ?? []),
  ]);
}

/** It names what students get, so that nothing which is added later reaches them by mistake. */
export function studentsCopy({ task, rules, example, starters }: Exercise): Exercise {
  return { task, rules, example, starters, hidden: [] };
}

export function languagesOf({ starters }: Exercise): Tab[] {
  return TABS.filter((tab) => starters[tab]);
}

/** In the reader's language, if the teacher has written it. */
export function taskIn(language: Language, task: Exercise["task"]): { title: string; text: string } {
  const markdown = task[language] ?? task.en ?? task.zh ?? "";
  const [heading = "", title = ""] = /^\s*#[ \t](.*)(?:\r?\n){0,2}/.exec(markdown) ?? [];
  return { title, text: markdown.slice(heading.length) };
}

export function bytesIn(folder: Folder): number {
  return sum([...folder.values()], ({ length }) => length);
}

/** `hidden/2` comes before `hidden/10`. */
export const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

function folderOfCase(hiddenName: string | undefined): string {
  return hiddenName === undefined ? "example/" : `hidden/${hiddenName}/`;
}

function withoutGaps<Item>(record: Record<string, Item | undefined>): Record<string, Item> {
  return Object.fromEntries(
    Object.entries(record).filter((entry): entry is [string, Item] => Boolean(entry[1])),
  );
}
