// Records the skeletons' output on real Hadoop: `node tests/writing/record.mjs`. It needs JDK 17 and Maven.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { compile, JVM_OPTIONS, REFEREE } from "../hadoop/runners.mjs";
import { page } from "./load.mjs";

const classpath = ["-cp", [".", compile(REFEREE)].join(delimiter)];
const outputs = {};

for (const { name, source, files, args } of page.SKELETONS) {
  const text = source(page.translators.zh);
  const main = /public class (\w+)/.exec(text)?.[1];
  if (!main) continue;
  const cwd = mkdtempSync(join(tmpdir(), "shufflescope-"));
  for (const [path, content] of Object.entries({ ...files, [`${main}.java`]: text })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  // Many courses are still on Java 8.
  execFileSync("javac", ["-encoding", "UTF-8", "-source", "8", ...classpath, `${main}.java`], {
    cwd,
    stdio: "pipe",
  });
  execFileSync("java", [...JVM_OPTIONS, ...classpath, main, ...args], { cwd, stdio: "pipe" });
  outputs[name] = readFileSync(join(cwd, "out/part-r-00000"), "utf8");
  rmSync(cwd, { recursive: true });
}

writeFileSync(new URL("recorded.json", import.meta.url), `${JSON.stringify(outputs, null, 2)}\n`);
