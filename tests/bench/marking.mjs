// A class of sixty right answers in Java. A right answer takes longest, since marking stops at the first wrong run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { CLI } from "../cli/project.mjs";
import { medians, printHead, printRow, seconds } from "./report.mjs";

const STUDENTS = 60;

function markClass(name) {
  const solution = fileURLToPath(new URL(`../../exercises/${name}/solution`, import.meta.url));
  const start = performance.now();
  const words = [CLI, "check", name, ...Array(STUDENTS).fill(solution)];
  const csv = execFileSync(process.execPath, words, { encoding: "utf8", stdio: "pipe" });
  assert.equal(csv.match(/,pass,$/gm).length, STUDENTS);
  return { seconds: (performance.now() - start) / 1000, digest: csv, bytes: 0 };
}

printHead(`${STUDENTS} answers to`, "Time", "Target");
for (const name of ["count-words", "page-rank"]) {
  const [time] = medians([() => markClass(name)]);
  printRow(`\`${name}\``, seconds(time), "120 s");
}
