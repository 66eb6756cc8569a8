// The page's address, which may name a lesson, an exercise, a link or a job at a URL.

import { effect } from "@preact/signals";
import type { Store } from "../../state/store.ts";
import { sourceOfFragment } from "../../state/workSource.ts";

/** Resolves to whether the address named something, and that opened. */
export async function openAddress({ draft, opener }: Store): Promise<boolean> {
  const { hash } = location;
  const source = sourceOfFragment(hash);
  if (!source) return false;
  const opened = await opener.open(source);

  // An address describes the work only until that changes or is deleted. Left in place, a reload would open
  // it again.
  const parts = () => [draft.job.value, draft.files.value, draft.code.value, draft.work.value.exerciseDraft];
  const asOpened = parts();
  const stop = effect(() => {
    const isAsOpened =
      parts().every((part, at) => part === asOpened[at]) && !draft.workList.isOpenDeleted.value;
    if (isAsOpened || (!opened && !draft.isKept.value)) return;
    if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
    queueMicrotask(() => stop());
  });
  return opened;
}
