// Records the library's two tables from JDK 17 and Hadoop: `node crate/java/tests/recorders/tables.mjs`.
// It fails if one of our signatures differs from the real one in a way that `harmless.txt` does not list.

import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../../../tests/hadoop/runners.mjs";

const crate = join(import.meta.dirname, "../..");
const classpath = compile(import.meta.dirname);

function record(table, args, input) {
  const options = { input, stdio: ["pipe", "pipe", "inherit"] };
  const { status, stdout } = spawnSync("java", ["-Dfile.encoding=UTF-8", "-cp", classpath, ...args], options);
  if (stdout.length > 0) writeFileSync(join(crate, table), stdout);
  if (status !== 0) process.exitCode = 1;
}

const surface = execFileSync("cargo", ["run", "--quiet", "--example", "surface"], {
  cwd: crate,
  maxBuffer: 1 << 26,
});
record("library/absent.txt", ["Absent", join(import.meta.dirname, "harmless.txt")], surface);
record("library/chinese.txt", ["Chinese"]);
