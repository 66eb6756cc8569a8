// Hadoop's codecs, for making input and for reading results without a JDK.
// `store` does not compress: a file's length ranks its task, and must not vary with the zlib in Node.

import { deflateSync, gunzipSync, gzipSync, inflateSync } from "node:zlib";
import { readBzip2, storeBzip2 } from "./bzip2.mjs";
import { Cursor, int } from "./data.mjs";

const PACKAGE = "org.apache.hadoop.io.compress";
/** The most that a literal with a one-byte length holds. */
const SNAPPY_LITERAL_BYTES = 256;
const GZIP_SYSTEM_OFFSET = 9;
const GZIP_UNIX = 3;

/** The codecs of the random jobs. The first is Hadoop's default. */
export const CODECS = [
  {
    name: `${PACKAGE}.DefaultCodec`,
    extension: ".deflate",
    store: (bytes) => deflateSync(bytes, { level: 0 }),
    read: inflateSync,
  },
  {
    name: `${PACKAGE}.GzipCodec`,
    extension: ".gz",
    store: storeGzip,
    read: gunzipSync,
  },
  { name: `${PACKAGE}.SnappyCodec`, extension: ".snappy", store: storeSnappy, read: readSnappy },
];

export const BZIP2 = {
  name: `${PACKAGE}.BZip2Codec`,
  extension: ".bz2",
  store: (bytes) => storeBzip2(bytes.length > 0 ? [bytes] : []),
  read: readBzip2,
};

export const ALL_CODECS = [...CODECS, BZIP2];

export const codecNamed = (name) => ALL_CODECS.find((codec) => codec.name === name);

/** The header names the operating system. It is set to Unix, so that the bytes are the same everywhere. */
function storeGzip(bytes) {
  const stored = gzipSync(bytes, { level: 0 });
  stored[GZIP_SYSTEM_OFFSET] = GZIP_UNIX;
  return stored;
}

/** Hadoop frames Snappy in blocks: the plain length, then chunks that each follow their own length. */
function storeSnappy(bytes) {
  const blocks = bytes.length === 0 ? [int(0)] : [];
  for (let at = 0; at < bytes.length; at += SNAPPY_LITERAL_BYTES) {
    const plain = bytes.subarray(at, at + SNAPPY_LITERAL_BYTES);
    const length = plain.length < 0x80 ? [plain.length] : [(plain.length & 0x7f) | 0x80, plain.length >> 7];
    const head = Buffer.from([...length, 60 << 2, plain.length - 1]);
    blocks.push(int(plain.length), int(head.length + plain.length), head, plain);
  }
  return Buffer.concat(blocks);
}

function readSnappy(bytes) {
  const [framed, chunks] = [new Cursor(bytes), []];
  while (!framed.atEnd) {
    for (let left = framed.int(); left > 0; left -= chunks.at(-1).length) {
      chunks.push(readSnappyChunk(new Cursor(framed.take(framed.int()))));
    }
  }
  return Buffer.concat(chunks);
}

function readSnappyChunk(chunk) {
  const little = (size) => chunk.take(size).readUIntLE(0, size);
  // The plain length comes first, and is not needed.
  while (chunk.byte() & 0x80);
  const plain = [];
  while (!chunk.atEnd) {
    const tag = chunk.byte();
    const [kind, size] = [tag & 3, tag >> 2];
    if (kind === 0) {
      for (const byte of chunk.take(1 + (size < 60 ? size : little(size - 59)))) plain.push(byte);
    } else {
      const distance = kind === 1 ? ((size >> 3) << 8) + chunk.byte() : little(kind === 2 ? 2 : 4);
      for (let left = kind === 1 ? 4 + (size & 7) : 1 + size; left > 0; left--)
        plain.push(plain.at(-distance));
    }
  }
  return Buffer.from(plain);
}
