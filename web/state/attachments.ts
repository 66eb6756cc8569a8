// In a link or a zip, a job's exercise travels among its files.

import { under, within } from "../formats/folder.ts";
import { ATTACHED, type Content, EXERCISE_FILE, type Folder } from "../formats/workspace.ts";
import type { Work } from "./work.ts";

type Attachments = Pick<Work, "exercise" | "exerciseDraft" | "testedExercise">;

export function attached<Whole extends { files: Map<string, Content> }>(
  workspace: Whole,
  { exercise, exerciseDraft, testedExercise }: Attachments,
): Whole {
  const added = [
    ...within(ATTACHED.exercise, exercise?.folder ?? []),
    ...within(ATTACHED.exerciseDraft, exerciseDraft ?? []),
    ...within(ATTACHED.testedExercise, testedExercise ?? []),
  ];
  return { ...workspace, files: new Map([...workspace.files, ...added]) };
}

/** The reverse of `attached`. */
export async function detached(all: Folder): Promise<{ files: Folder; attachments?: Attachments }> {
  const folders = Object.values(ATTACHED).filter((folder) => all.has(folder + EXERCISE_FILE));
  if (folders.length === 0) return { files: all };
  const { openExercise, readExercise, writeExercise } = await import("../exercise/exercise.ts");
  const rewritten = (folder: string, read: typeof readExercise) =>
    folders.includes(folder) ? writeExercise(read(under(folder, all))) : undefined;
  const folder = rewritten(ATTACHED.exercise, openExercise);
  return {
    files: new Map([...all].filter(([path]) => !folders.some((folder) => path.startsWith(folder)))),
    attachments: {
      exercise: folder && { folder },
      exerciseDraft: rewritten(ATTACHED.exerciseDraft, readExercise),
      testedExercise: rewritten(ATTACHED.testedExercise, openExercise),
    },
  };
}
