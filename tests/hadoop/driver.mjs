// The exported project on its own: its driver against each kind of -D, and its build on JDK 8.
// Run by `npm run conformance`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { readJob, setting, writeJob } from "./job-files.mjs";
import { generated } from "./recordings.mjs";
import { compile, exportJob, REFEREE } from "./runners.mjs";

const scratch = mkdtempSync(join(tmpdir(), "shufflescope-driver-"));
after(() => rmSync(scratch, { recursive: true }));

writeJob(scratch, {
  files: { "a.txt": "a b c\n" },
  conf: { "mapreduce.job.reduces": 2, "mapreduce.output.basename": "job" },
  mapper: { kind: "words" },
});
const [project, hadoop] = [join(scratch, "java"), compile(REFEREE)];
await exportJob(scratch, project);
const sources = join(project, "src/main/java/example");
execFileSync("javac", ["-cp", hadoop, "-d", project, ...readdirSync(sources)], { cwd: sources });

/** Runs with `site` as mapred-site.xml. */
function drive(args, site = {}) {
  const conf = mkdtempSync(join(scratch, "conf-"));
  const properties = Object.entries({ "hadoop.tmp.dir": conf, ...site }).map(
    ([name, value]) => `<property><name>${name}</name><value>${value}</value></property>`,
  );
  writeFileSync(join(conf, "mapred-site.xml"), `<configuration>${properties.join("")}</configuration>`);
  rmSync(join(project, "output"), { recursive: true, force: true });
  const classpath = [conf, project, hadoop].join(delimiter);
  return spawnSync("java", ["-cp", classpath, "example.Driver", ...args], { cwd: project, encoding: "utf8" });
}

for (const [title, options, site, parts] of [
  ["the job's settings override Hadoop's defaults", [], {}, ["job-r-00000", "job-r-00001"]],
  ["-D overrides the job", ["-D", "mapreduce.job.reduces=1"], {}, ["job-r-00000"]],
  ["so does a deprecated name", ["-Dmapred.reduce.tasks=0"], {}, ["job-m-00000"]],
  [
    "a site file overrides the job",
    [],
    { "mapred.reduce.tasks": 1, "mapreduce.output.basename": "site" },
    ["site-r-00000"],
  ],
  [
    "-D overrides a site file",
    ["-Dmapreduce.job.reduces=1"],
    { "mapreduce.job.reduces": 3 },
    ["job-r-00000"],
  ],
]) {
  test(title, () => {
    const { status, stderr } = drive([...options, "input", "output"], site);
    assert.equal(status, 0, stderr);
    assert.deepEqual(
      readdirSync(join(project, "output"))
        .filter((name) => !/^[._]/.test(name))
        .sort(),
      parts,
    );
  });
}

test("without an output folder, the driver prints its usage", () => {
  const { status, stderr } = drive(["input"]);
  assert.equal(status, 2);
  assert.match(stderr, /INPUT\.\.\. OUTPUT/);
});

/** Folders of just enough jobs to have every kind in every slot. */
function* jobsOfEveryKind() {
  const seen = new Set();
  for (const { write } of [...generated.chosen.jobs, ...generated.random.jobs]) {
    const folder = mkdtempSync(join(scratch, "job-"));
    write(folder);
    const job = readJob(folder);
    // With fewer reducers, some slots have no class.
    if (!(setting(job, "mapreduce.job.reduces") > 1)) continue;
    const before = seen.size;
    for (const [slot, pick] of Object.entries(job)) seen.add(`${slot} ${pick.kind}`);
    if (seen.size > before) yield folder;
  }
}

/** Adds a job's classes to the project, in a package of their own. */
async function addClasses(folder, name) {
  await exportJob(folder, join(folder, "java"));
  const [from, to] = [join(folder, "java/src/main/java/example"), join(project, "src/main/java", name)];
  mkdirSync(to);
  for (const file of readdirSync(from)) {
    const source = readFileSync(join(from, file), "utf8");
    writeFileSync(join(to, file), source.replace("package example;", `package ${name};`));
  }
}

test("on JDK 8 the pom chooses Hadoop 3.1.3, against which every kind of pick compiles", async () => {
  for (const [index, folder] of [...jobsOfEveryKind()].entries()) await addClasses(folder, `job${index}`);
  // Maven chooses a profile by this property, so no second JDK is needed.
  const args = ["--batch-mode", "--debug", "-Djava.version=1.8.0", "compile"];
  const options = {
    cwd: project,
    encoding: "utf8",
    maxBuffer: 64 << 20,
    shell: process.platform === "win32",
  };
  const { status, stdout } = spawnSync("mvn", args, options);
  assert.equal(status, 0, stdout.match(/^\[ERROR\].*/gm)?.join("\n"));
  assert.ok(/-classpath \S*hadoop-client-api-3\.1\.3\.jar.* -target 1\.8 /.test(stdout), "javac's options");
});
