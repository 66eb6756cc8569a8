// The controls trust a job's shape, so one from outside is checked first.

import { checkJob } from "../engine/client.ts";
import { OpenError } from "../formats/error.ts";
import { parseProgram } from "../formats/program.ts";
import { parseStreaming } from "../formats/streaming.ts";
import {
  isInnerPath,
  isPicks,
  type OtherTabs,
  sourcesOf,
  tabOfJob,
  type UncheckedWorkspace,
  type Workspace,
} from "../formats/workspace.ts";
import { checkCluster } from "./clusterChoice.ts";
import { folderOf } from "./work.ts";

export async function checked({
  json,
  otherJsons = [],
  files,
}: UncheckedWorkspace): Promise<Workspace & OtherTabs> {
  const path = [...files.keys()].find((path) => !isInnerPath(path));
  if (path !== undefined) throw new OpenError({ code: "badPath", path });
  const job = await parseJob(json);
  const otherJobs = await Promise.all(otherJsons.map(parseJob));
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

export async function parseJob(json: string): Promise<Workspace["job"]> {
  const job = parseStreaming(json) ?? parseProgram(json) ?? (await parsePicks(json));
  if (job.cluster) await checkCluster(job.cluster);
  return job;
}

async function parsePicks(json: string): Promise<Workspace["job"]> {
  const failure = await checkJob(json);
  if (failure) throw new OpenError({ code: "badJob", failure });
  return JSON.parse(json);
}
