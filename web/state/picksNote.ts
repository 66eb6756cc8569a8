// Tells code whether the picks have changed since the user left it.

import { settingsOf } from "../formats/properties.ts";
import type { Work } from "./work.ts";

/** All that the Picks tab says about the job, as a text to compare. */
export function describePicks({ picks, program, properties, otherTab }: Work): string {
  return JSON.stringify([picks, settingsOf(program ? (otherTab?.properties ?? []) : properties)]);
}

/** Notes the current picks in the program behind the Picks tab, unless it has noted earlier ones. */
export function withPicksNoted(work: Work): Work {
  const { otherTab } = work;
  if (!otherTab?.program || otherTab.program.picksWhenLeft !== undefined) return work;
  const program = { ...otherTab.program, picksWhenLeft: describePicks(work) };
  return { ...work, otherTab: { ...otherTab, program } };
}
