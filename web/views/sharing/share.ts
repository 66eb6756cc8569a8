// Turns the open work into a link or a zip.

import type { ViewPosition } from "../../formats/link.ts";
import { type Content, lengthOf, type OtherTabs, type Workspace } from "../../formats/workspace.ts";
import { attached } from "../../state/attachments.ts";
import { workspaceOfLesson } from "../../state/lesson.ts";
import type { Store } from "../../state/store.ts";
import { wholeWorkspace } from "../../state/tabs.ts";
import { type Work, workspaceOfWork } from "../../state/work.ts";
import { sum } from "../../text/units.ts";
import { download } from "../../ui/download.ts";

/**
 * The text after `#share=`, or `undefined` if the work is too large for a link. A link for others holds only
 * the tab that is open, so that code which is out of sight is not given away with the picks.
 */
export async function shareText(store: Store, tabs: "open" | "all" = "open"): Promise<string | undefined> {
  const work = store.draft.work.value;
  const place = placeOf(store);
  const pinned = pinnedWork(store);
  const { encodeLink } = await import("../../formats/link.ts");
  const workspace = tabs === "all" ? wholeWorkspace(work) : workspaceOfWork(work);
  // The exercise that a teacher is making has the hidden inputs, so no link holds it.
  const small = await smallWorkspace(attached(workspace, { exercise: work.exercise }));
  const smallPinned = pinned && (await smallWorkspace(workspaceOfWork(pinned)));
  if (!small || (pinned && !smallPinned)) return undefined;
  return encodeLink(small, work.lesson && workspaceOfLesson(work.lesson), place, smallPinned);
}

export function placeOf({ viewer, playback, runner }: Store): ViewPosition {
  const followed = viewer.followed.value?.what;
  const isChain = (runner.chain.value?.outcomes.length ?? 0) > 1;
  return {
    view: Object.fromEntries(Object.entries(viewer.view.value).filter(([, value]) => value)),
    jobShown: isChain ? runner.jobShown.value : undefined,
    step: playback.cursor.value ?? undefined,
    followed: followed && "record" in followed ? followed.record : followed,
    tracedKey: runner.tracedKey.value,
  };
}

/** The pinned work is included only while Compare shows it. */
export function pinnedWork({ viewer, comparison }: Store): Work | undefined {
  return viewer.view.value.stage === "compare"
    ? (comparison.pinning.value ?? comparison.pinned.value?.work)
    : undefined;
}

/** With every file read, unless they are more than a link may unpack to. */
export async function smallWorkspace({
  files,
  ...jobs
}: Workspace<Content> & OtherTabs): Promise<(Workspace & OtherTabs) | undefined> {
  const { MAX_PAYLOAD_BYTES } = await import("../../formats/link.ts");
  if (sum([...files.values()], lengthOf) > MAX_PAYLOAD_BYTES) return undefined;
  const read = new Map<string, Uint8Array>();
  for (const [path, bytes] of files)
    read.set(path, bytes instanceof Blob ? new Uint8Array(await bytes.arrayBuffer()) : bytes);
  return { ...jobs, files: read };
}

export async function downloadWorkspace(
  { draft, opener }: Store,
  work = draft.work.value,
  name = "shufflescope-job.zip",
): Promise<void> {
  try {
    const { zipWorkspace } = await import("../../formats/zip.ts");
    download(name, await zipWorkspace(attached(wholeWorkspace(work), work)));
  } catch (error) {
    opener.report(error);
  }
}
