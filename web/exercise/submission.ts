// What students send: a file, a folder or a zip each, and all of those in one zip for a class.

import { topFolder, under, within } from "../formats/folder.ts";
import { withoutClutter } from "../formats/project.ts";
import { isSystemFile } from "../formats/systemFiles.ts";
import { ATTACHED, JOB_FILE, tabOfJob } from "../formats/workspace.ts";
import { listZip, readAll, type Unread } from "../formats/zip.ts";
import { type Answer, answersIn, isCode, isSameAnswer } from "./answer.ts";
import { type Exercise, inNaturalOrder } from "./exercise.ts";
import { FlawError } from "./verdict.ts";

const MAX_CODE_BYTES = 4 * 2 ** 20;
/** A student's zip may hold the jars of a whole project. Only its code is unpacked. */
const MAX_ZIP_BYTES = 256 * 2 ** 20;
/** A course site may zip the zip that a student has made of a zip. */
const MAX_ZIP_DEPTH = 3;
const MAX_ANSWERS = 6;

const PROJECT_MARK = /^(job\.json$|pom\.xml$|src\/)/;
const ZIP = /\.zip$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz)$/i;

export type Listing = Map<string, Unread>;

export interface Submission {
  name: string;
  /** A lone file is listed by its name. */
  list(): Promise<Listing>;
}

export function isProject(listing: Listing): boolean {
  return [...listing.keys()].some((path) => PROJECT_MARK.test(path));
}

/** Each file and each folder at the top is one student's. A lone zip there is taken for the class's. */
export async function submissionsIn(all: Listing): Promise<Submission[]> {
  const files = [...all].filter(([path]) => !isSystemFile(path) && !/(^|\/)\.[^./]/.test(path));
  const inClass = under(topFolder(files.map(([path]) => path)), files);
  const [only, ...others] = inClass;
  if (only && ZIP.test(only[0]) && others.length === 0) {
    const inside = await openZips(inClass);
    // A zip that holds only a zip is not opened again, since it might hold itself.
    if (!isProject(under(`${only[0]}/`, inside)) && inside.size > 1) return submissionsIn(inside);
  }
  // The slash also keeps a spreadsheet from reading a student's number as a number.
  const names = [...inClass.keys()].map((path) => path.replace(/\/.*/s, "/"));
  return [...new Set(names)].sort(inNaturalOrder).map((name) => ({
    name,
    list: async () =>
      name.endsWith("/") ? under(name, inClass) : new Map([[name, inClass.get(name) as Unread]]),
  }));
}

/**
 * There may be several, since a zip from the page has every tab, and the exercise's own folder every starter.
 * Those that the student has not touched are left out.
 */
export async function answersOf(submission: Submission, exercise: Exercise): Promise<Answer[]> {
  const listing = await unpacked(await submission.list());
  const all = answersIn(await readAll(codeIn(listing), MAX_CODE_BYTES), exercise);
  const own = all.filter((answer) => !isStarter(answer, exercise));
  if (own.length > 0) return own.slice(0, MAX_ANSWERS);
  const archive = [...listing.keys()].find((path) => OTHER_ARCHIVE.test(path));
  throw new FlawError(all.length > 0 ? { code: "unchanged" } : { code: "noCode", archive });
}

/** Zips are opened only where there is no code beside them. */
async function unpacked(all: Listing, depth = 0): Promise<Listing> {
  const isOwn = (path: string) =>
    !isSystemFile(path) && !Object.values(ATTACHED).some((folder) => `/${path}`.includes(`/${folder}`));
  const listing = new Map([...all].filter(([path]) => isOwn(path)));
  const zips = new Map([...listing].filter(([path]) => ZIP.test(path)));
  if (zips.size === 0 || codeIn(listing).size > 0 || depth === MAX_ZIP_DEPTH) return listing;
  return unpacked(await openZips(zips), depth + 1);
}

/** Each zip becomes a folder of its name. */
async function openZips(zips: Listing): Promise<Listing> {
  const inside: Listing = new Map();
  for (const [name, zip] of await readAll(zips, MAX_ZIP_BYTES))
    for (const [path, file] of within(`${name}/`, await listZip(zip))) inside.set(path, file);
  return inside;
}

function codeIn(listing: Listing): Listing {
  const [only, ...others] = listing;
  // A job file that is sent alone is often named after its author.
  if (only?.[0].endsWith(".json") && others.length === 0) return new Map([[JOB_FILE, only[1]]]);
  const sources = withoutClutter([...listing.keys()]).paths.filter(isCode);
  // If there is no other code, a folder such as `src/test` is only the student's package.
  const hasCode = sources.some((path) => !path.endsWith(".json"));
  const kept = new Set(hasCode ? sources : [...listing.keys()].filter(isCode));
  return new Map([...listing].filter(([path]) => kept.has(path)));
}

function isStarter(answer: Answer, exercise: Exercise): boolean {
  const [starter] = answersIn(exercise.starters[tabOfJob(answer.job)] ?? new Map(), exercise);
  return starter !== undefined && isSameAnswer(starter, answer);
}
