// bzip2, which Node lacks. The `bzip2` tool makes no block under 100 KB, so `storeBzip2` is our own. It makes a
// block of any text, and its codes all have one length. Hadoop has read each such file for its recording.

import { execFileSync } from "node:child_process";

const BLOCK_MARK = 0x314159265359;
const END_MARK = 0x177245385090;
const CODE_BITS = 9;
const CODES_PER_SELECTOR = 50;

const bits = (value, count) => value.toString(2).padStart(count, "0");
const flags = (values) => values.map(Number).join("");
const range = (count) => [...Array(count).keys()];

export function readBzip2(bytes) {
  const script = "import bz2, sys; sys.stdout.buffer.write(bz2.decompress(sys.stdin.buffer.read()))";
  return execFileSync("python3", ["-c", script], { input: bytes, maxBuffer: 1 << 28 });
}

/** One stream, with a block for each of these short texts. */
export function storeBzip2(texts) {
  const blocks = texts.map((text) => Buffer.from(text));
  const total = blocks.reduce((sum, block) => (((sum << 1) | (sum >>> 31)) ^ checksum(block)) >>> 0, 0);
  const stream = blocks.map(blockBits).join("") + bits(END_MARK, 48) + bits(total, 32);
  const bytes = stream.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
  return Buffer.concat([Buffer.from("BZh9"), Buffer.from(bytes)]);
}

function checksum(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return ~crc >>> 0;
}

function blockBits(text) {
  // Four equal bytes are followed by the number of further ones.
  const shorten = (run) => run.slice(0, 4) + String.fromCharCode(run.length - 4);
  const bytes = Buffer.from(text.toString("latin1").replace(/(.)\1{3,254}/gs, shorten), "latin1");
  const twice = Buffer.concat([bytes, bytes]);
  const rotation = (start) => twice.subarray(start, start + bytes.length);
  const sorted = range(bytes.length).sort((a, b) => Buffer.compare(rotation(a), rotation(b)));
  const used = range(256).filter((byte) => bytes.includes(byte));
  const codes = movedToFront(
    sorted.map((start) => rotation(start).at(-1)),
    used,
  );

  const rows = range(16).map((row) => flags(range(16).map((column) => used.includes(16 * row + column))));
  const selectors = Math.ceil(codes.length / CODES_PER_SELECTOR);
  const table = bits(CODE_BITS, 5) + "0".repeat(used.length + 2);
  return [
    bits(BLOCK_MARK, 48) + bits(checksum(text), 32),
    // The first of these bits would say that the block is randomized.
    bits(sorted.indexOf(0), 25),
    flags(rows.map((row) => row.includes("1"))),
    ...rows.filter((row) => row.includes("1")),
    // There must be two tables, and every selector chooses the first.
    bits(2, 3) + bits(selectors, 15) + "0".repeat(selectors) + table + table,
    ...codes.map((code) => bits(code, CODE_BITS)),
  ].join("");
}

/** Codes 0 and 1 are the digits of the length of a run of zeros. The last code ends the block. */
function movedToFront(bytes, used) {
  const [recent, codes] = [[...used], []];
  let zeros = 0;
  const endRun = () => {
    for (; zeros > 0; zeros = (zeros - 1) >> 1) codes.push((zeros - 1) & 1);
  };
  for (const byte of bytes) {
    const place = recent.indexOf(byte);
    if (place === 0) zeros++;
    else {
      endRun();
      codes.push(place + 1);
      recent.unshift(...recent.splice(place, 1));
    }
  }
  endRun();
  return [...codes, used.length + 1];
}
