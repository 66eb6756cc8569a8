// Work from outside: a link, a zip, a folder, a URL or an element's children.

import { OpenError } from "../../formats/error.ts";
import { readFolder } from "../../formats/folder.ts";
import { readInline } from "../../formats/inline.ts";
import { decodeLink, workspaceOf } from "../../formats/link.ts";
import { parseProgram } from "../../formats/program.ts";
import { fetchWorkspace } from "../../formats/remote.ts";
import { isInnerPath, isProgram, type UncheckedWorkspace, type Workspace } from "../../formats/workspace.ts";
import { checkJob } from "../engine/client.ts";
import { loadLesson, workspaceOfLesson } from "../lessons/lesson.ts";
import type { Opened, Source } from "./opener.ts";
import { folderOf, type Work, workOf } from "./work.ts";

export async function read(source: Exclude<Source, { lesson: string }>): Promise<Opened> {
  if ("inline" in source) return { work: await checked(readInline(source.inline)) };
  if ("src" in source) {
    return { work: await checked(await fetchWorkspace(source.src, parse)) };
  }
  if ("zip" in source || "folder" in source) {
    const work = await checked(
      "zip" in source
        ? await (await import("../../formats/zip.ts")).unzipWorkspace(
            new Uint8Array(await source.zip.arrayBuffer()),
          )
        : await readFolder(source.folder),
    );
    // Unlike an address, these are not there again after a reload.
    return { work: { ...work, editedAt: Date.now() } };
  }
  const payload = await decodeLink(source.share);
  const lesson = payload.lesson === undefined ? undefined : await loadLesson(payload.lesson);
  const work = await checked(workspaceOf(payload, lesson && workspaceOfLesson(lesson)));
  return {
    work: { ...work, lesson, hasLessonFiles: Boolean(lesson) && !payload.files },
    view: payload.view,
    step: payload.step,
  };
}

async function checked({ json, files }: UncheckedWorkspace): Promise<Work> {
  const path = [...files.keys()].find((path) => !isInnerPath(path));
  if (path !== undefined) throw new OpenError({ code: "badPath", path });
  const job = await parse(json);
  const missing = isProgram(job) ? job.sources.find((path) => !files.has(path)) : undefined;
  if (missing !== undefined) throw new OpenError({ code: "noSource", path: missing });
  const [folder, [first]] = [isProgram(job) ? "" : folderOf({ paths: job }), files.keys()];
  if (first !== undefined && ![...files.keys()].some((path) => path.startsWith(folder)))
    throw new OpenError({ code: "strayFiles", folder, path: first });
  return workOf({ job, files });
}

/** The controls trust a job's shape, so one from outside goes past the engine first. */
async function parse(json: string): Promise<Workspace["job"]> {
  const program = parseProgram(json);
  if (program) return program;
  const failure = await checkJob(json);
  if (failure) throw new OpenError({ code: "badJob", failure });
  return JSON.parse(json);
}
