// The benchmark's seeded input. Each function makes about so many bytes.

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { SeededRandom } from "../hadoop/seeded-random.mjs";

export const { zipfText } = (
  await runnerImport(fileURLToPath(new URL("../../web/generate/words.ts", import.meta.url)))
).module;

const RECORD_BYTES = 100;
const KEY_BYTES = 10;

/** Lines of a key, a tab and a value, all printable. Keys are too many to tie, so the output has one right order. */
export function records(bytes) {
  const random = new SeededRandom(1);
  const marks = { [KEY_BYTES]: 9, [RECORD_BYTES - 1]: 10 };
  return new Uint8Array(bytes).map((_, at) => marks[at % RECORD_BYTES] ?? random.int(33, 126));
}

/** `line` is given the random numbers, and the number of the line. */
const lines = (line) => (bytes) => {
  const [random, made] = [new SeededRandom(1), []];
  for (let length = 0; length < bytes; length += made.at(-1).length)
    made.push(`${line(random, made.length)}\n`);
  return made.join("");
};

const twoDigits = (random, low, high) => String(random.int(low, high)).padStart(2, "0");

const SUBJECTS = ["Biology", "Chemistry", "Chinese", "English", "History", "Maths", "Physics"];

/** Rows such as `10482,Student 7731,School 412,2019,Physics,87`, about 45 bytes each. */
export const marks = lines((random, number) => {
  const student = `Student ${random.int(1, 99_999)},School ${random.int(1, 500)}`;
  return `${number},${student},${random.int(2005, 2024)},${random.pick(SUBJECTS)},${random.int(0, 100)}`;
});

/** Rows such as `10482,N-4410,product 77,3,1299,2024-05-17`: an order, its customer, and items at a price in cents. */
export const orders = lines((random, number) => {
  const customer = `${random.pick(["N", "E", "S", "W"])}-${random.int(1, 5000)}`;
  const items = `product ${random.int(1, 300)},${random.int(1, 9)},${random.int(50, 9999)}`;
  return `${number},${customer},${items},2024-${twoDigits(random, 1, 12)}-${twoDigits(random, 1, 28)}`;
});

/** A web server's log, in the common format. */
export const requests = lines((random) => {
  const address = `10.${random.int(0, 3)}.${random.int(0, 99)}.${random.int(1, 254)}`;
  const day = `${twoDigits(random, 1, 28)}/${random.pick(["Jan", "Feb", "Mar"])}/2024`;
  const time = [23, 59, 59].map((last) => twoDigits(random, 0, last)).join(":");
  const path = `/${random.pick(SUBJECTS)}/${random.int(1, 999)}.${random.pick(["html", "html", "png", "css"])}`;
  const answer = `${random.pick([200, 200, 304, 404])} ${random.int(100, 99_999)}`;
  return `${address} - - [${day}:${time} +0000] "GET ${path} HTTP/1.1" ${answer}`;
});

/** Points with four coordinates. */
export const points = lines((random) => random.list(4, 4, () => random.int(0, 99_999) / 1000).join(","));

/** Rows such as `u20:u13,u18,u27`. Whether two people are friends depends only on their distance, so it is mutual. */
export const friends = lines((_, number) => {
  const others = [-8, -5, -3, -2, 2, 3, 5, 8]
    .map((distance) => number + distance)
    .filter((other) => other >= 0);
  return `u${number}:${others.map((other) => `u${other}`).join(",")}`;
});
