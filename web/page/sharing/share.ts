// The work as it is now, on its way out.

import type { Workspace } from "../../formats/workspace.ts";
import { workspaceOfLesson } from "../lessons/lesson.ts";
import { totalBytes } from "../state/inputFile.ts";
import type { Store } from "../state/store.ts";
import { type Work, workspaceOfWork } from "../state/work.ts";
import { download } from "../ui/download.ts";

/** The text after `#share=`, or `undefined` if the work is too large for a link. */
export async function shareText({ draft, viewer, playback }: Store): Promise<string | undefined> {
  const work = draft.work.value;
  const chosen = Object.entries(viewer.view.value).filter(([, value]) => value);
  const place = { view: Object.fromEntries(chosen), step: playback.cursor.value ?? undefined };
  const { encodeLink } = await import("../../formats/link.ts");
  const small = await smallWorkspace(work);
  return small && encodeLink(small, work.lesson && workspaceOfLesson(work.lesson), place);
}

/** With every file read, unless they are more than a link may unpack to. */
export async function smallWorkspace(work: Work): Promise<Workspace | undefined> {
  const { MAX_PAYLOAD_BYTES } = await import("../../formats/link.ts");
  if (totalBytes(work.files) > MAX_PAYLOAD_BYTES) return undefined;
  const [{ job, files }, read] = [workspaceOfWork(work), new Map<string, Uint8Array>()];
  for (const [path, bytes] of files)
    read.set(path, bytes instanceof Blob ? new Uint8Array(await bytes.arrayBuffer()) : bytes);
  return { job, files: read };
}

export async function downloadWorkspace({ draft, opener }: Store): Promise<void> {
  try {
    const { zipWorkspace } = await import("../../formats/zip.ts");
    download("shufflescope-job.zip", await zipWorkspace(workspaceOfWork(draft.work.value)));
  } catch (error) {
    opener.report(error);
  }
}
