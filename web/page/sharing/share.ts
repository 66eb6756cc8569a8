// The work as it is now, on its way out.

import { workspaceOfLesson } from "../lessons/lesson.ts";
import type { Store } from "../state/store.ts";
import { workspaceOfWork } from "../state/work.ts";
import { download } from "../ui/download.ts";

/** The text after `#share=`, or `undefined` if the work is too large for a link. */
export async function shareText({ draft, viewer, playback }: Store): Promise<string | undefined> {
  const work = draft.work.value;
  const chosen = Object.entries(viewer.view.value).filter(([, value]) => value);
  const place = { view: Object.fromEntries(chosen), step: playback.cursor.value ?? undefined };
  const { encodeLink } = await import("../../formats/link.ts");
  return encodeLink(workspaceOfWork(work), work.lesson && workspaceOfLesson(work.lesson), place);
}

export async function downloadWorkspace({ draft, opener }: Store): Promise<void> {
  try {
    const { zipWorkspace } = await import("../../formats/zip.ts");
    download("shufflescope-job.zip", await zipWorkspace(workspaceOfWork(draft.work.value)));
  } catch (error) {
    opener.report(error);
  }
}
