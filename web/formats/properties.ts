// Hadoop properties, as the user types them.

export const REDUCERS = "mapreduce.job.reduces";
export const SPLIT_SIZE = "mapreduce.input.fileinputformat.split.maxsize";
export const LOCAL_BLOCK_SIZE = "fs.local.block.size";
export const HDFS_BLOCK_SIZE = "dfs.blocksize";
export const BUFFER_SIZE = "shufflescope.sort.buffer.bytes";

/** A list, not a record, so that a row keeps its place while its name is typed. */
export type PropertyRow = [name: string, value: string];

/** A row that lacks its name or its value sets nothing yet. */
export function isComplete([name, value]: PropertyRow): boolean {
  return name.trim() !== "" && value !== "";
}

export function rowsOf(settings: Record<string, unknown>): PropertyRow[] {
  return Object.entries(settings).map(([name, value]) => [name, String(value)]);
}

export function settingsOf(rows: PropertyRow[]): Record<string, string> {
  return Object.fromEntries(rows.filter(isComplete));
}
