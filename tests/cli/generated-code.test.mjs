// The Rust tests run each recorded Java program in the interpreter. Here the same programs run as generated wasm.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { program } from "./programs.mjs";
import { CLI, project } from "./project.mjs";

const JAVA = fileURLToPath(new URL("../../crate/java", import.meta.url));
const KIT = join(JAVA, "hadoop/tests/jobs/Kit.java");

/** After no call, every op is compiled but little is inlined. After a few, calls have been seen, and are inlined. */
const THRESHOLDS = [0, 5];

/** Counts the modules that the engine loads, after its own. It would go on without one that is refused. */
const COUNT_MODULES = `data:text/javascript,${encodeURIComponent(`
  let count = -1;
  for (const name of ["Module", "Instance"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      construct(Class, args) {
        if (name === "Instance") count++;
        try { return new Class(...args); } catch (error) { console.error(error); process.exit(99); }
      },
    });
  }
  process.on("exit", () => console.error("modules:", count));`)}`;

function run(context, threshold, sources, ...args) {
  const { folder } = project(context);
  const env = { ...process.env, LC_ALL: "C", SHUFFLESCOPE_COMPILE_AFTER: String(threshold) };
  // Optimizing thousands of modules that hardly run would only take time.
  const flags = ["--liftoff-only", "--import", COUNT_MODULES];
  const options = { cwd: join(folder, "in"), env, encoding: "utf8", timeout: 300_000, maxBuffer: 1e8 };
  const ran = spawnSync(process.execPath, [...flags, CLI, "run", ...sources, ...args], options);
  assert.ok(Number(ran.stderr.match(/modules: (\d+)\n$/)?.[1]) > 0, `Nothing was compiled: ${ran.stderr}`);
  return ran;
}

for (const folder of ["vm/tests/programs", "hadoop/tests/programs", "hadoop/tests/jobs"]) {
  const names = readdirSync(join(JAVA, folder), { recursive: true });
  for (const name of names.filter((name) => name.endsWith(".out"))) {
    test(`${folder}/${name} is what generated code prints`, (context) => {
      const source = join(JAVA, folder, name.replace(/out$/, "java"));
      const sources = folder.endsWith("jobs") ? [source, KIT] : [source];
      for (const threshold of THRESHOLDS) {
        const { stdout, stderr, status } = run(context, threshold, sources, "--main", basename(name, ".out"));
        assert.equal(status, 0, stderr.slice(-2000));
        assert.equal(stdout, readFileSync(join(JAVA, folder, name), "utf8"), `after ${threshold} calls`);
      }
    });
  }
}

test("generated code gives each attempt on the cluster its own statics", (context) => {
  const sources = [join(JAVA, "hadoop/tests/cluster/Statics.java"), KIT];
  const cluster = JSON.stringify({ failedMaps: [{ task: 0, attempt: 0, percent: 70 }] });
  const expected = readFileSync(join(JAVA, "hadoop/tests/cluster/Statics.out"), "utf8");
  for (const threshold of THRESHOLDS) {
    const { stdout, stderr } = run(context, threshold, sources, "--main", "Statics", `--cluster=${cluster}`);
    assert.equal(stdout, expected, stderr.slice(-2000));
  }
});

/** Each makes over 1 GiB of objects, and a JVM runs it with `-Xmx1g`. */
const NEED_LITTLE_MEMORY = {
  "a queue's old nodes": `Node head = new Node(), tail = head; long sum = 0;
    for (int i = 0; i < 200000; i++) { tail = tail.next = new Node(); head = head.next; sum += head.data.length; }`,
  "the old nodes of a queue that has methods": `Queue queue = new Queue(); long sum = 0;
    for (int i = 0; i < 200000; i++) { queue.add(); sum += queue.remove(); }`,
  "an array that the interpreter made": `long[] large = new long[80000000]; long sum = 0;
    for (int i = 0; i < 20000; i++) { if (i == 10000) { large = null; large = new long[80000000]; } sum += large.length / 8000; }`,
};
const QUEUE = `static class Node { long[] data = new long[1000]; Node next; }
  static class Queue { Node head = new Node(), tail = head;
    void add() { tail = tail.next = new Node(); }
    int remove() { head = head.next; return head.data.length; } }`;

for (const [what, body] of Object.entries(NEED_LITTLE_MEMORY)) {
  test(`generated code lets go of ${what}`, (context) => {
    const { command, write } = project(context);
    write("Main.java", program(`${body} System.out.print(sum);`, "Main", QUEUE));
    const { stdout, stderr } = command("run", "Main.java");
    assert.equal(stdout, "200000000", stderr);
  });
}
