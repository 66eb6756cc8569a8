// What programs see of a run. They depend on these shapes, so each only ever gains fields.

export interface JobResult {
  /** In task order. Only a combined split has more than one range. */
  splits: { ranges: { file: string; start: number; length: number }[] }[];
  /** Every map's spills, in order. `bytes` is the IFile, and `records` counts what is in it. */
  spills: { map: number; name: string; records: number; bytes: Uint8Array }[];
  /** By Hadoop's names, such as "Map output records". The model cluster adds the group "Job Counters". */
  counters: Record<string, number>;
  /** The output files by name, without `_SUCCESS`. */
  parts: Record<string, Uint8Array>;
  /** What `hadoop jar` prints. An entry may have several lines. It is empty for the local runner. */
  log: string[];
  /** Warnings come first. */
  advice: JobAdvice[];
}

/** Something that is wrong, by chance or surprising in a run. */
export interface JobAdvice {
  /** One of those in `docs/advice.md`. A later release may add more. */
  code: string;
  severity: "warning" | "note";
  /** Lines of plain text, of which the first is a title. They may be reworded in any release. */
  message: string;
}
