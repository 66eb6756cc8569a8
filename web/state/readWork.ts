// Work from outside: a link, a zip, a folder, a URL or an element's children.

import { checkJob } from "../engine/client.ts";
import { OpenError } from "../formats/error.ts";
import { readFolder } from "../formats/folder.ts";
import { readInline } from "../formats/inline.ts";
import { decodeLink, workspaceOf } from "../formats/link.ts";
import { parseProgram } from "../formats/program.ts";
import { fetchWorkspace } from "../formats/remote.ts";
import { valuesOf } from "../formats/steps.ts";
import { parseStreaming } from "../formats/streaming.ts";
import {
  type AnyJobFile,
  type Content,
  isInnerPath,
  isPicks,
  isProgram,
  lengthOf,
  type OtherTabs,
  sameBytes,
  sourcesOf,
  tabOfJob,
  type UncheckedWorkspace,
  type Workspace,
} from "../formats/workspace.ts";
import { checkCluster } from "./clusterChoice.ts";
import { loadLesson, workspaceOfLesson } from "./lesson.ts";
import { wholeWorkspace, workOfAllTabs } from "./tabs.ts";
import { folderOf, type Work, workOf } from "./work.ts";
import type { Opened, WorkSource } from "./workSource.ts";

export async function read(source: Exclude<WorkSource, { lesson: string }>): Promise<Opened> {
  if ("share" in source) return readLink(source.share);
  const unchecked = await readWorkspace(source);
  const work = workOfAllTabs(withoutEarlierOutput(await checked(unchecked)));
  const opened = wholeWorkspace(work).files;
  const dropped = [...unchecked.files.keys()].filter((path) => !opened.has(path));
  return { work, leftOut: [...dropped, ...(unchecked.leftOut ?? [])] };
}

async function readWorkspace(
  source: Exclude<WorkSource, { lesson: string } | { share: string }>,
): Promise<UncheckedWorkspace> {
  if ("inline" in source) return readInline(source.inline);
  if ("src" in source) return fetchWorkspace(source.src, parse);
  if ("folder" in source) return readFolder(source.folder);
  const { unzipWorkspace } = await import("../formats/zip.ts");
  return unzipWorkspace(new Uint8Array(await source.zip.arrayBuffer()));
}

async function readLink(text: string): Promise<Opened> {
  const payload = await decodeLink(text);
  const lesson = payload.lesson === undefined ? undefined : await loadLesson(payload.lesson);
  const otherJsons = [payload.otherJob, payload.thirdJob].flatMap((job) => (job ? JSON.stringify(job) : []));
  const workspace = await checked({
    ...workspaceOf(payload, lesson && workspaceOfLesson(lesson)),
    otherJsons,
  });
  const pinned = payload.pinned && workOf(await checked(workspaceOf(payload.pinned, workspace)));
  const { view, jobShown, step, followed, tracedKey } = payload;
  return {
    work: { ...workOfAllTabs(workspace), lesson, hasLessonFiles: Boolean(lesson) && !payload.files },
    // Without a pinned run, Compare would have nothing to show.
    view: view?.stage === "compare" && !pinned ? { ...view, stage: "parts" } : view,
    ...{ pinned, jobShown, step, followed, tracedKey },
  };
}

async function checked({ json, otherJsons = [], files }: UncheckedWorkspace): Promise<Workspace & OtherTabs> {
  const path = [...files.keys()].find((path) => !isInnerPath(path));
  if (path !== undefined) throw new OpenError({ code: "badPath", path });
  const job = await parse(json);
  const otherJobs = await Promise.all(otherJsons.map(parse));
  const jobs = [job, ...otherJobs];
  if (new Set(jobs.map(tabOfJob)).size < jobs.length) throw new OpenError({ code: "sameTabs" });
  const missing = jobs.flatMap(sourcesOf).find((path) => !files.has(path));
  if (missing !== undefined) throw new OpenError({ code: "noSource", path: missing });
  const folder = isPicks(job) ? folderOf({ paths: job }) : "";
  const [first] = files.keys();
  if (first !== undefined && ![...files.keys()].some((path) => path.startsWith(folder)))
    throw new OpenError({ code: "strayFiles", folder, path: first });
  return { job, otherJobs, files };
}

/** The controls trust a job's shape, so the engine checks one from outside first. */
async function parse(json: string): Promise<Workspace["job"]> {
  const job = parseStreaming(json) ?? parseProgram(json) ?? (await parsePicks(json));
  if (job.cluster) await checkCluster(job.cluster);
  return job;
}

async function parsePicks(json: string): Promise<Workspace["job"]> {
  const failure = await checkJob(json);
  if (failure) throw new OpenError({ code: "badJob", failure });
  return JSON.parse(json);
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

/** The first of the others that has exactly the same jobs and files. */
export async function findSame(work: Work, others: Work[]): Promise<Work | undefined> {
  const outline = (work: Work) => {
    const { files, ...jobs } = wholeWorkspace(work);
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
  const others = wholeWorkspace(b).files;
  for (const [path, content] of wholeWorkspace(a).files)
    if (!sameBytes(await bytesOf(content), await bytesOf(others.get(path)))) return false;
  return true;
}
