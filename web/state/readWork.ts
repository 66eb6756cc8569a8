// Work from outside: a link, a zip, a folder, a URL or an element's children.

import { isExercise, readFolder } from "../formats/folder.ts";
import { readInline } from "../formats/inline.ts";
import { decodeLink, workspaceOf } from "../formats/link.ts";
import { fetchWorkspace } from "../formats/remote.ts";
import { valuesOf } from "../formats/steps.ts";
import {
  type AnyJobFile,
  type Content,
  isPicks,
  isProgram,
  lengthOf,
  type OtherTabs,
  sameBytes,
  type Unpacked,
  type Workspace,
} from "../formats/workspace.ts";
import { attached, detached } from "./attachments.ts";
import { checked, parseJob } from "./checkedWorkspace.ts";
import { loadLesson, workspaceOfLesson } from "./lesson.ts";
import { wholeWorkspace, workOfAllTabs } from "./tabs.ts";
import { type Work, workOf } from "./work.ts";
import type { Opened, WorkSource } from "./workSource.ts";

const loadExercises = () => import("./openExercise.ts");

export async function read(source: Exclude<WorkSource, { lesson: string }>): Promise<Opened> {
  if ("share" in source) return readLink(source.share);
  if ("exercise" in source) return (await loadExercises()).openBuiltIn(source.exercise);
  const unpacked = await unpack(source);
  if ("exercise" in unpacked)
    // An address is what students are given, even if the teacher has put the wrong zip there.
    return (await loadExercises()).openFolder(unpacked.exercise, "src" in source ? "student" : "teacher");

  const { files, attachments } = await detached(unpacked.files);
  const work = workOfAllTabs(withoutEarlierOutput(await checked({ ...unpacked, files })));
  const opened = wholeWorkspace(work).files;
  const dropped = [...files.keys()].filter((path) => !opened.has(path));
  return { work: { ...work, ...attachments }, leftOut: [...dropped, ...(unpacked.leftOut ?? [])] };
}

async function unpack(
  source: Exclude<WorkSource, { lesson: string } | { exercise: string } | { share: string }>,
): Promise<Unpacked> {
  if ("inline" in source) return readInline(source.inline);
  if ("src" in source) return fetchWorkspace(source.src, parseJob);
  if ("folder" in source) return readFolder(source.folder);
  const { unzipWorkspace } = await import("../formats/zip.ts");
  return unzipWorkspace(new Uint8Array(await source.zip.arrayBuffer()));
}

async function readLink(text: string): Promise<Opened> {
  const payload = await decodeLink(text);
  const lesson = payload.lesson === undefined ? undefined : await loadLesson(payload.lesson);
  const unchecked = workspaceOf(payload, lesson && workspaceOfLesson(lesson));
  if (!lesson && !payload.job && isExercise([...unchecked.files.keys()]))
    return (await loadExercises()).openFolder(unchecked.files, "student");

  const { files, attachments } = await detached(unchecked.files);
  const otherJsons = [payload.otherJob, payload.thirdJob].flatMap((job) => (job ? JSON.stringify(job) : []));
  const workspace = await checked({ ...unchecked, files, otherJsons });
  const pinned = payload.pinned && workOf(await checked(workspaceOf(payload.pinned, workspace)));
  const { view, jobShown, step, followed, tracedKey } = payload;
  const hasLessonFiles = Boolean(lesson) && !payload.files;
  return {
    work: { ...workOfAllTabs(workspace), lesson, hasLessonFiles, ...attachments },
    // Without a pinned run, Compare would have nothing to show.
    view: view?.stage === "compare" && !pinned ? { ...view, stage: "parts" } : view,
    ...{ pinned, jobShown, step, followed, tracedKey },
  };
}

/**
 * A folder that code has been run in holds its output too, and Hadoop would refuse to write there again.
 */
function withoutEarlierOutput(workspace: Workspace & OtherTabs): Workspace & OtherTabs {
  const { job, otherJobs = [], files } = workspace;
  const written = [job, ...otherJobs].flatMap((job) =>
    outputsOf(job)
      .map((output) => `${output}/`)
      .filter((folder) => files.has(`${folder}_SUCCESS`) && !job.inputs?.includes(`${folder}_SUCCESS`)),
  );
  const isWritten = (path: string) => written.some((folder) => path.startsWith(folder));
  return { ...workspace, files: new Map([...files].filter(([path]) => !isWritten(path))) };
}

function outputsOf(job: AnyJobFile): string[] {
  if (isPicks(job)) return [];
  if (isProgram(job)) return job.args?.slice(1).slice(-1) ?? [];
  return job.streaming?.flatMap((step) => valuesOf(step, "-output")) ?? [];
}

/** The latest of the others that answers the same exercise. */
export async function findAnswer(starter: Work, others: Work[]): Promise<Work | undefined> {
  const { isSameExercise } = await loadExercises();
  return others.find(
    ({ exercise }) => exercise && starter.exercise && isSameExercise(exercise, starter.exercise),
  );
}

const everythingIn = (work: Work) => attached(wholeWorkspace(work), work);

/** The first of the others that has exactly the same jobs and files. */
export async function findSame(work: Work, others: Work[]): Promise<Work | undefined> {
  const outline = (work: Work) => {
    const { files, ...jobs } = everythingIn(work);
    const lengths = [...files].map(([path, content]) => [path, lengthOf(content)]);
    return JSON.stringify([jobs, lengths]);
  };
  const wanted = outline(work);
  for (const other of others.filter((other) => outline(other) === wanted))
    if (await haveSameFiles(work, other)) return other;
  return undefined;
}

async function haveSameFiles(a: Work, b: Work): Promise<boolean> {
  const bytesOf = async (content: Content = new Uint8Array()) =>
    content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
  const others = everythingIn(b).files;
  for (const [path, content] of everythingIn(a).files)
    if (!sameBytes(await bytesOf(content), await bytesOf(others.get(path)))) return false;
  return true;
}
