// SequenceFiles as `{ keyClass, valueClass, type, codec, records }`, where a record is two buffers.

import { codecNamed } from "./codecs.mjs";
import { Cursor, int, sized, vint } from "./data.mjs";

const MAGIC = Buffer.from("SEQ\x06");
const SYNC = Buffer.from("sixteen bytes...");
const SYNC_ESCAPE = -1;
const HADOOP_IO = "org.apache.hadoop.io";

export const isSequenceFile = (bytes) => bytes.subarray(0, MAGIC.length).equals(MAGIC);

/** The class for up to five field types. */
export function classOf(types) {
  const names = types.map((type) => type[0].toUpperCase() + type.slice(1)).join("");
  if (types.length > 1) return `example.${names}Bean`;
  return `${HADOOP_IO}.${names === "Text" ? names : `${names || "Null"}Writable`}`;
}

export function typesOf(className) {
  const types = { T: "text", I: "int", L: "long", D: "double" };
  return [...className].flatMap((initial) => types[initial] ?? []);
}

/** A sync mark follows every `run` records, which are also a block. */
export function writeSequenceFile({ keyClass, valueClass, type, codec, records }, run) {
  const text = (name) => sized(Buffer.from(name));
  const flags = Buffer.from([type !== "NONE", type === "BLOCK"].map(Number));
  const parts = [MAGIC, text(keyClass), text(valueClass), flags];
  parts.push(...(type === "NONE" ? [] : [text(codec.name)]), int(0), SYNC);
  for (let at = 0; at < records.length; at += run) {
    const block = records.slice(at, at + run);
    if (at > 0 || type === "BLOCK") parts.push(int(SYNC_ESCAPE), SYNC);
    if (type === "BLOCK") {
      const sides = [0, 1].map((side) => block.map((record) => record[side]));
      const buffers = sides.flatMap((side) => [side.map(({ length }) => vint(length)), side]);
      parts.push(vint(block.length), ...buffers.map((pieces) => sized(codec.store(Buffer.concat(pieces)))));
      continue;
    }
    for (const [key, plain] of block) {
      const value = type === "RECORD" ? codec.store(plain) : plain;
      parts.push(int(key.length + value.length), int(key.length), key, value);
    }
  }
  return Buffer.concat(parts);
}

export function readSequenceFile(bytes) {
  const file = new Cursor(bytes.subarray(MAGIC.length));
  const [keyClass, valueClass] = [String(file.sized()), String(file.sized())];
  const type = ["NONE", "RECORD", "BLOCK"][file.byte() + file.byte()];
  const codec = type === "NONE" ? undefined : codecNamed(String(file.sized()));
  if (file.int() !== 0) throw new Error("No job of picks writes metadata");
  const [sync, records] = [file.take(SYNC.length), []];
  while (!file.atEnd) {
    const length = file.int();
    if (length !== SYNC_ESCAPE) {
      const key = file.take(file.int());
      const value = file.take(length - key.length);
      records.push([key, codec ? codec.read(value) : value]);
    } else if (!file.take(sync.length).equals(sync)) {
      throw new Error("A sync mark differs from the header's");
    } else if (type === "BLOCK") {
      const count = file.vint();
      const [keyLengths, keys, valueLengths, values] = [1, 2, 3, 4].map(
        () => new Cursor(codec.read(file.sized())),
      );
      for (let i = 0; i < count; i++)
        records.push([keys.take(keyLengths.vint()), values.take(valueLengths.vint())]);
    }
  }
  return { keyClass, valueClass, type, codec, records };
}
