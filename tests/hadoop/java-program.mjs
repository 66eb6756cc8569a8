// Compiles Java programs with javac, and runs their drivers on Hadoop's local runner, on the referee's schedule.
//
//   const hadoop = new JavaPrograms();
//   const { status, jobs } = await hadoop.run({ sources: ["src"], folder, args: ["in", "out"] });
//   const files = outputFiles(join(folder, "out"));
//   hadoop.close();

import { spawn } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { compile, JVM_OPTIONS, NoVerdict, REFEREE } from "./runners.mjs";

const TIME_LIMIT_MS = 60_000;

/** One JVM that takes programs in turn. Each run has new classes, and so new static fields. */
export class JavaPrograms {
  #classpath = compile(REFEREE);
  /** A JVM cannot change its working folder, so each run's files are copied here and back. */
  #folder = mkdtempSync(join(tmpdir(), "shufflescope-program-"));
  #jvm;
  #replies;

  constructor() {
    this.#start();
  }

  #start() {
    this.#jvm = spawn("java", [...JVM_OPTIONS, "-cp", this.#classpath, "referee.ProgramRunner"], {
      cwd: this.#folder,
      stdio: ["pipe", "pipe", "pipe"],
    });
    // The JDK warns of the security manager that catches System.exit.
    createInterface({ input: this.#jvm.stderr }).on("line", (line) => {
      if (!line.startsWith("WARNING: ")) console.error(line);
    });
    this.#replies = createInterface({ input: this.#jvm.stdout })[Symbol.asyncIterator]();
  }

  /**
   * Await each run before the next. Throws `NoVerdict` if the program hangs.
   *
   * @param {object} program
   * @param {string[]} program.sources `.java` files, or folders of them
   * @param {string} program.folder The working folder, which gets the files that the program writes
   * @param {string[]} [program.args] Paths among them are relative to `folder`
   * @param {string} [program.main] The driver's class, if several have a `main`
   * @param {object} [program.properties] Defaults, as in `mapred-site.xml`
   * @returns The exit `status`; if that is not 0, the `failure` of javac, the driver or a task, with its
   *   `type` and `message`; `stdout` and `stderr`; and `jobs`, with each job's counters by group and name,
   *   as in `jobs[0]["Map-Reduce Framework"]["Map input records"]`.
   */
  async run({ sources, folder, args = [], main = null, properties = {} }) {
    for (const name of readdirSync(this.#folder)) rmSync(join(this.#folder, name), { recursive: true });
    cpSync(folder, this.#folder, { recursive: true });
    const result = await this.#ask({ sources: sources.flatMap(javaFiles), main, args, properties });
    cpSync(this.#folder, folder, { recursive: true });
    return result;
  }

  async #ask(request) {
    this.#jvm.stdin.write(`${JSON.stringify(request)}\n`);
    const watchdog = setTimeout(() => this.#jvm.kill("SIGKILL"), TIME_LIMIT_MS);
    const { done, value } = await this.#replies.next();
    clearTimeout(watchdog);
    if (!done) return JSON.parse(value);
    const hung = this.#jvm.killed;
    this.#start();
    throw hung ? new NoVerdict("The program hung") : new Error("The referee died");
  }

  close() {
    this.#jvm.once("exit", () => rmSync(this.#folder, { recursive: true }));
    this.#jvm.stdin.end();
  }
}

function javaFiles(source) {
  const names = statSync(source).isDirectory() ? readdirSync(source, { recursive: true }) : [""];
  return names.map((name) => resolve(source, name)).filter((path) => path.endsWith(".java"));
}

/** The bytes of a folder's files by name, without those that Hadoop hides, such as `_SUCCESS`. */
export function outputFiles(folder) {
  const names = readdirSync(folder).filter((name) => !/^[_.]/.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name))]));
}
