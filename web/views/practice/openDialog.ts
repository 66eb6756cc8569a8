import { signal } from "@preact/signals";

/** Only the page has these dialogs, so there is one such signal. */
export const openDialog = signal<"course" | "predict" | "make" | "mark" | undefined>(undefined);
