// What is open of the Practice menu. Only the page has that menu, so these belong to no store.

import { signal } from "@preact/signals";

export const openDialog = signal<"course" | "predict" | "make" | "mark" | undefined>(undefined);

/** The student's answer that a teacher has opened from the marks. `opened` is the draft's, as long as it is open. */
export const openSubmission = signal<
  { opened: number; name: string; hiddenName: string | undefined } | undefined
>(undefined);
