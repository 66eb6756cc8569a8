// Share links that are damaged at random. Each must open, or be refused with an `OpenError`.
// `MUTANTS=100000 node --test tests/formats` tries more of them, and `MUTANT_SEED` others.

import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { runnerImport } from "vite";

const load = async (name) => (await runnerImport(`./web/formats/${name}.ts`, { configFile: false })).module;
const [{ decodeLink, workspaceOf }, { parseProgram, overridesOf }] = [
  await load("link"),
  await load("program"),
];

const released = (name) => readFileSync(new URL(`../released/version-1/${name}`, import.meta.url), "utf8");
const LINKS = [
  ...Object.values(JSON.parse(released("links.json"))),
  released("java-link.txt").trim().split("=").at(-1),
];
const LESSON = { job: { version: 1 }, files: new Map([["in/a.txt", new Uint8Array(1)]]) };
const ODD = [
  null,
  true,
  -1,
  0.5,
  1e308,
  "",
  "\ud800",
  "=",
  "../a",
  "__proto__",
  [],
  [null],
  [[]],
  {},
  { path: 1 },
];
const FIELDS = ["__proto__", "constructor", "lesson", "view", "step", "base64", "text", "sources", "classes"];
const MUTANTS = Number(process.env.MUTANTS ?? 1000);

let state = Number(process.env.MUTANT_SEED ?? 1);
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const pick = (choices) => choices[below(choices.length)];

const pack = (json) => `1.${deflateSync(json).toString("base64url")}`;
const unpack = (link) => String(inflateSync(Buffer.from(link.slice(2), "base64url")));

function damage(text) {
  const at = below(text.length);
  const added = pick([
    "",
    pick(text),
    pick('"\\{}[],:.-_=% \0词'),
    text.substr(below(text.length), below(20)),
  ]);
  return text.slice(0, at) + added + text.slice(at + pick([0, 1, 1, 5, text.length]));
}

function swapValue(value) {
  if (typeof value !== "object" || value === null || below(12) === 0) return pick(ODD);
  if (Array.isArray(value)) return value.map((item) => (below(2) ? swapValue(item) : item));
  const name = below(4) ? pick(Object.keys(value)) : pick(FIELDS);
  return { ...value, [name]: swapValue(value[name]) };
}

/** All that the page does with a link before the engine sees its job. `undefined` if it is refused. */
async function open(link) {
  try {
    const payload = await decodeLink(link);
    const { json, files } = workspaceOf(payload, payload.lesson === undefined ? undefined : LESSON);
    for (const [path, bytes] of files) ok(typeof path === "string" && bytes instanceof Uint8Array);
    for (const { value } of overridesOf(parseProgram(json) ?? {})) equal(typeof value, "string");
    return payload;
  } catch (error) {
    if (!error.problem) throw new Error(`the link ${link.slice(0, 4000)}`, { cause: error });
  }
}

test("a link that was cut or altered is refused, or still holds the same", async () => {
  for (let count = 0; count < MUTANTS; count++) {
    const link = pick(LINKS);
    const payload = await open(damage(link));
    if (payload) deepEqual(payload, JSON.parse(unpack(link)));
  }
});

test("a link whose checksum holds may have anything in it", async () => {
  let opened = 0;
  for (let count = 0; count < MUTANTS; count++) {
    const json = unpack(pick(LINKS));
    if (await open(pack(below(3) ? JSON.stringify(swapValue(JSON.parse(json))) : damage(json)))) opened++;
  }
  ok(opened > MUTANTS / 10 && opened < MUTANTS * 0.9, `${opened} opened`);
  deepEqual(Object.keys(Object.prototype), []);
});

test("a link that nests without end is refused", async () => {
  const deep = "[".repeat(100_000) + "]".repeat(100_000);
  for (const field of ["job", "view"]) equal(await open(pack(`{"${field}":{"a":${deep}}}`)), undefined);
});

test("a link that inflates without end is refused", async () => {
  await rejects(decodeLink(pack(" ".repeat(20 * 2 ** 20))), {
    problem: { code: "tooLarge", limit: 8 * 2 ** 20 },
  });
});
