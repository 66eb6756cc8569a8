// shufflescope check EXERCISE SUBMISSION...

import { existsSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";
import { course } from "virtual:course";
import { loadExercise, withHiddenInputs } from "../../../exercise/builtIn.ts";
import { type Exercise, MAX_EXERCISE_BYTES, openExercise, taskIn } from "../../../exercise/exercise.ts";
import { type Mark, markClass, workersFor } from "../../../exercise/markClass.ts";
import { csvOf, feedbackFiles, summaryOf } from "../../../exercise/report.ts";
import { type Submission, submissionsIn } from "../../../exercise/submission.ts";
import { OpenError } from "../../../formats/error.ts";
import { explainOpenProblem } from "../../../formats/explainOpenProblem.ts";
import { readAll } from "../../../formats/zip.ts";
import { type Language, plain } from "../../../text/translate.ts";
import { writeAll } from "../files/write.ts";
import { decode } from "../java/encoding.ts";
import { parseOptions, UsageError } from "../terminal/options.ts";
import { print, t } from "../terminal/report.ts";
import { listInside, listPath } from "./listing.ts";
import { workerStarter } from "./workers.ts";

const OPTIONS = {
  class: { type: "boolean" },
  feedback: { type: "string" },
  encoding: { type: "string" },
} as const;

/** The status is 0 only if every submission passes. */
export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions("check", { args, options: OPTIONS, allowPositionals: true });
  const [named, ...paths] = positionals;
  if (named === undefined || paths.length === 0)
    throw new UsageError("check needs an exercise, and at least one submission");
  const { feedback, encoding } = values;
  // These mistakes should show before the marking, and not after it.
  decode(new Uint8Array(), encoding);
  if (feedback !== undefined && existsSync(feedback))
    throw new UsageError(`${feedback} exists already. Give --feedback a new folder`);

  const exercise = await opening(named, exerciseNamed);
  const submissions = values.class
    ? (await Promise.all(paths.map((path) => opening(path, classIn)))).flat()
    : paths.map((name) => ({ name, list: () => listPath(name) }));
  const marks = await markClass(submissions, exercise, {
    start: workerStarter(),
    workers: workersFor({ cores: availableParallelism(), memoryBytes: totalmem() }),
    decode: encoding === undefined ? undefined : (bytes) => decode(bytes, encoding),
  });

  process.stdout.write(csvOf(t, marks, exercise.rules, "\n"));
  if (feedback !== undefined) await writeFeedback(feedback, marks, exercise);
  print(summaryOf(t, marks));
  if (exercise.hidden.length === 0)
    print(
      t(
        "This copy of the exercise has no hidden inputs, so only the example was used.",
        "这份练习题里没有隐藏输入，所以只用了示例输入。",
      ),
    );
  return marks.some(({ verdict }) => verdict.flaw) ? 1 : 0;
}

/** A folder that only has a built-in exercise's name, such as one of submissions, does not hide it. */
async function exerciseNamed(name: string): Promise<Exercise> {
  const names = course.map((exercise) => exercise.name);
  if (names.includes(name) && !existsSync(join(name, "exercise.json"))) return loadExercise(name);
  if (!existsSync(name))
    throw new UsageError(
      `there is no exercise ${JSON.stringify(name)}. Give a folder, a zip, or one of ${names.join(", ")}`,
    );
  return withHiddenInputs(openExercise(await readAll(await listInside(name), MAX_EXERCISE_BYTES)));
}

async function classIn(path: string): Promise<Submission[]> {
  const submissions = await submissionsIn(await listInside(path));
  if (submissions.length === 0) throw new Error(`there is no submission in ${path}`);
  return submissions;
}

async function opening<T>(path: string, open: (path: string) => Promise<T>): Promise<T> {
  try {
    return await open(path);
  } catch (error) {
    throw error instanceof OpenError
      ? new Error(`${path}: ${plain(explainOpenProblem(t, error.problem))}`)
      : error;
  }
}

function writeFeedback(folder: string, marks: Mark[], { task, rules }: Exercise): Promise<void> {
  const { title } = taskIn(t("en", "zh") as Language, task);
  const files = [...feedbackFiles(t, marks, title, rules)];
  return writeAll({
    ownFolders: [folder],
    files: files.map(([name, text]) => [join(folder, name), [new TextEncoder().encode(text)]]),
  });
}
