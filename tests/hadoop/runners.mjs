// Runs job files on Hadoop or on Shufflescope. Either leaves `out` and `trace` in a result folder.

import { execFile, execFileSync, spawn } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const REFEREE = fileURLToPath(new URL("referee", import.meta.url));
const CLI =
  process.env.SHUFFLESCOPE_CLI ?? fileURLToPath(new URL("../../dist/cli/shufflescope.js", import.meta.url));
const TIME_LIMIT_MS = 30_000;

/** Hadoop hung or crashed, so it has no answer for this job. */
export class NoVerdict extends Error {}

/** One JVM that takes jobs in turn, since starting Hadoop costs more than a job does. */
export class Hadoop {
  #jvm;
  #replies;

  constructor() {
    execFileSync("mvn", ["--batch-mode", "--quiet", "compile"], { cwd: REFEREE, stdio: "inherit" });
    this.#start();
  }

  #start() {
    const jars = readFileSync(join(REFEREE, "target/classpath.txt"), "utf8");
    const classpath = join(REFEREE, "target/classes") + delimiter + jars;
    // Shuffle memory is a share of the heap, and only G1 reports all of -Xmx as usable.
    const options = ["-Xmx1g", "-XX:+UseG1GC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"];
    this.#jvm = spawn("java", [...options, "-cp", classpath, "referee.Referee"], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#replies = createInterface({ input: this.#jvm.stdout })[Symbol.asyncIterator]();
  }

  async run(jobFolder, result) {
    this.#jvm.stdin.write(`${join(jobFolder, "job.json")}\t${result}\n`);
    const watchdog = setTimeout(() => this.#jvm.kill("SIGKILL"), TIME_LIMIT_MS);
    const { done } = await this.#replies.next();
    clearTimeout(watchdog);
    if (!done) return;
    this.#start();
    throw new NoVerdict(`Hadoop hung or died on ${jobFolder}`);
  }

  close() {
    this.#jvm.stdin.end();
  }
}

export function runShufflescope(jobFolder, result) {
  mkdirSync(result, { recursive: true });
  const folders = ["--output", join(result, "out"), "--trace", join(result, "trace")];
  const args = [CLI, "run", join(jobFolder, "job.json"), ...folders];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { timeout: TIME_LIMIT_MS }, (error, _stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stderr }),
    );
  });
}
