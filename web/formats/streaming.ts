// The job file of Hadoop Streaming.

import { OpenError } from "./error.ts";
import { CLUSTER_FIELD, type Fields, firstBadField, isTexts, parsedJson } from "./fields.ts";
import { isStreaming, type StreamingFile } from "./workspace.ts";

const isFilled = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 0;

const FIELDS: Fields<StreamingFile> = {
  version: ["1", (value) => value === 1],
  sources: ['["mapper.py", …]', isTexts],
  inputs: ['["in/a.txt", …]', isTexts],
  streaming: ['[["-input", "in", …], …]', (value) => isFilled(value) && value.every(isTexts)],
  mrjob: ['["job.py", "in", …]', (value) => isFilled(value) && isTexts(value)],
  cluster: CLUSTER_FIELD,
};

export const STREAMING_FIELDS = Object.keys(FIELDS);

/** `undefined` for any other text. The engine checks the words of each step when it runs them. */
export function parseStreaming(json: string): StreamingFile | undefined {
  const parsed = parsedJson(json);
  if (!isStreaming(parsed)) return undefined;
  const file = { ...parsed, version: parsed.version, sources: "sources" in parsed ? parsed.sources : [] };
  const bad = firstBadField<StreamingFile>(file, FIELDS);
  if (bad) throw new OpenError({ code: "badStreaming", ...bad });
  if (file.streaming && file.mrjob) throw new OpenError({ code: "streamingAndMrjob" });
  return file;
}
