// Compressed bytes and sync marks need not be Hadoop's, so such files are compared by what they hold. That is put
// under `content` in the result folder, at the file's own path. The referee's `Unpacker` does the same with
// Hadoop's readers; this one needs no JDK.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { ALL_CODECS, codecNamed } from "./codecs.mjs";
import { mapOutputCodec, readJob } from "./job-files.mjs";
import { isSequenceFile, readSequenceFile } from "./sequence-files.mjs";

const CRC_BYTES = 4;
/** An offset, a raw length and a stored length, each a long. */
const INDEX_ENTRY_BYTES = 24;

export function unpack(jobFolder, result) {
  const save = (path, content) => {
    mkdirSync(dirname(join(result, "content", path)), { recursive: true });
    writeFileSync(join(result, "content", path), content);
  };
  for (const name of readdirSync(join(result, "out"))) {
    const bytes = readFileSync(join(result, "out", name));
    const codec = ALL_CODECS.find(({ extension }) => name.endsWith(extension));
    if (isSequenceFile(bytes)) save(join("out", name), listRecords(readSequenceFile(bytes)));
    else if (codec) save(join("out", name), codec.read(bytes));
  }

  const codec = codecNamed(mapOutputCodec(readJob(jobFolder)));
  for (const name of codec ? readdirSync(join(result, "trace"), { recursive: true }) : []) {
    const path = join("trace", name);
    const bytes = () => readFileSync(join(result, path));
    if (name.endsWith(".out"))
      save(path, Buffer.concat(segments(bytes()).map((segment) => codec.read(segment))));
    if (name.endsWith(".index")) save(path, rawLengths(bytes()));
  }
}

/** The header's facts on one line, then each key and value in hex. */
function listRecords({ keyClass, valueClass, type, codec, records }) {
  const header = [keyClass, valueClass, type, ...(codec ? [codec.name] : [])];
  const lines = [header, ...records.map((record) => record.map((bytes) => bytes.toString("hex")))];
  return lines.map((words) => `${words.join(" ")}\n`).join("");
}

/** A spill's index is not traced, so each segment is known by the CRC that follows it. */
function segments(bytes) {
  const found = [];
  let [start, crc] = [0, 0];
  for (let end = 1; end + CRC_BYTES <= bytes.length; end++) {
    crc = crc32(bytes.subarray(end - 1, end), crc);
    if (crc !== bytes.readUInt32BE(end)) continue;
    found.push(bytes.subarray(start, end));
    end += CRC_BYTES;
    [start, crc] = [end, 0];
  }
  if (start !== bytes.length) throw new Error("A map's file does not end with a segment's CRC");
  return found;
}

function rawLengths(index) {
  const length = (_, partition) => `${index.readBigInt64BE(partition * INDEX_ENTRY_BYTES + 8)}\n`;
  return Array.from({ length: Math.floor(index.length / INDEX_ENTRY_BYTES) }, length).join("");
}
