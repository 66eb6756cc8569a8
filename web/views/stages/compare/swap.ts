import { findSame } from "../../../state/readWork.ts";
import type { Store } from "../../../state/store.ts";
import { differsFromLesson, type Work } from "../../../state/work.ts";

/** Opens the work that a lesson has pinned, and pins the open work. A second swap leads back to the lesson. */
export async function swapWithPinned(
  { draft, opener, viewer, comparison }: Store,
  pinned: Work,
): Promise<void> {
  const kept = draft.workList.earlier.value;
  // The lesson makes its earlier program afresh each time, and one saved copy of that is enough.
  const same = pinned.lesson
    ? pinned
    : await findSame(
        pinned,
        kept.map(({ work }) => work),
      );
  const entry = kept.find(({ work }) => work === same);
  const open = draft.work.value;
  if (entry) opener.restore(entry.id);
  else if (pinned.lesson && !differsFromLesson(pinned)) opener.openLesson(pinned.lesson);
  else opener.resume(pinned);
  viewer.showsAllStages.value = true;
  viewer.open({ stage: "compare" });
  await comparison.pinWork(open, true);
}
