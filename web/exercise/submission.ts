// What students send: a file, a folder or a zip each, and all of those in one zip for a class.

import { topFolder, topmost, under, within } from "../formats/folder.ts";
import { isSystemFile } from "../formats/systemFiles.ts";
import { ATTACHED, EXERCISE_FILE, type Folder, JOB_FILE, sameBytes } from "../formats/workspace.ts";
import { listZip, readAll, type Unread } from "../formats/zip.ts";
import { type Answer, answerIn } from "./answer.ts";
import { type Exercise, inNaturalOrder, languagesOf } from "./exercise.ts";
import { FlawError } from "./verdict.ts";

const MAX_CODE_BYTES = 4 * 2 ** 20;
/** A student's zip may hold the jars of a whole project. Only its code is unpacked. */
const MAX_ZIP_BYTES = 256 * 2 ** 20;
/** A course site may zip the zip that a student has made of a zip. */
const MAX_ZIP_DEPTH = 3;

const CODE = /\.(java|py)$|(^|\/)job\.json$/;
const ZIP = /\.zip$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz)$/i;

export type Listing = Map<string, Unread>;

export interface Submission {
  name: string;
  /** A lone file is listed by its name. */
  list(): Promise<Listing>;
}

/** Each file and each folder at the top is one student's. */
export function submissionsIn(all: Listing): Submission[] {
  const files = [...all].filter(([path]) => !isSystemFile(path) && !/(^|\/)\.[^./]/.test(path));
  const inClass = under(topFolder(files.map(([path]) => path)), files);
  // The slash also keeps a spreadsheet from reading a student's number as a number.
  const names = [...inClass.keys()].map((path) => path.replace(/\/.*/s, "/"));
  return [...new Set(names)].sort(inNaturalOrder).map((name) => ({
    name,
    list: async () =>
      name.endsWith("/") ? under(name, inClass) : new Map([[name, inClass.get(name) as Unread]]),
  }));
}

export async function answerOf(submission: Submission, exercise: Exercise): Promise<Answer> {
  const listing = await unpacked(await submission.list());
  const code = await readAll(codeIn(listing), MAX_CODE_BYTES);
  const isExercise = topmost(EXERCISE_FILE, [...listing.keys()]) !== undefined;
  const answer = answerIn(isExercise ? withoutUntouchedStarters(code, exercise) : code, exercise);
  if (answer) return answer;
  if (isExercise) throw new FlawError({ code: "unchanged" });
  throw new FlawError({
    code: "noCode",
    archive: [...listing.keys()].find((path) => OTHER_ARCHIVE.test(path)),
  });
}

/** Zips are opened only where there is no code beside them. */
async function unpacked(all: Listing, depth = 0): Promise<Listing> {
  const isOwn = (path: string) => !isSystemFile(path) && !`/${path}`.includes(`/${ATTACHED.exercise}`);
  const listing = new Map([...all].filter(([path]) => isOwn(path)));
  const zips = new Map([...listing].filter(([path]) => ZIP.test(path)));
  if (zips.size === 0 || codeIn(listing).size > 0 || depth === MAX_ZIP_DEPTH) return listing;
  const inside: [string, Unread][] = [];
  for (const [path, zip] of await readAll(zips, MAX_ZIP_BYTES))
    inside.push(...within(`${path}/`, await listZip(zip)));
  return unpacked(new Map(inside), depth + 1);
}

function codeIn(listing: Listing): Listing {
  const [only, ...others] = listing;
  // A job file that is sent alone is often named after its author.
  if (only?.[0].endsWith(".json") && others.length === 0) return new Map([[JOB_FILE, only[1]]]);
  return new Map([...listing].filter(([path]) => CODE.test(path)));
}

/** A student may send the exercise's own folder back, with one of its starters filled in. */
function withoutUntouchedStarters(code: Folder, exercise: Exercise): Folder {
  const untouched = languagesOf(exercise).flatMap((tab) => {
    const sent = [...code].filter(([path]) => `/${path}`.includes(`/starter/${tab}/`));
    const given = [...(exercise.starters[tab]?.values() ?? [])];
    return sent.every(([, bytes]) => given.some((own) => sameBytes(own, bytes)))
      ? sent.map(([path]) => path)
      : [];
  });
  return new Map([...code].filter(([path]) => !untouched.includes(path)));
}
