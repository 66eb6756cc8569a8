// Records what JDK 17 makes of the test programs: `node crate/java/recorders/programs.mjs [PART OF A PATH]`.
// For `programs/` that is standard output, and for `refused/` the lines on which javac finds errors.
// Those of `jobs/` run on Hadoop's local runner, held to the referee's schedule.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { compile, REFEREE } from "../../../tests/hadoop/runners.mjs";

const JVM_OPTIONS = [
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
];

/** The class path of Hadoop and the other real libraries. */
let libraries;

function sources(folder) {
  const root = join(import.meta.dirname, "..", folder);
  const paths = readdirSync(root, { recursive: true }).map((name) => join(root, name));
  return paths.filter((path) => path.endsWith(".java") && path.includes(process.argv[2] ?? ""));
}

/** Compiles it into a new folder, and gives `use` that folder, the class path and javac's result. */
function compiled(source, use) {
  const folder = mkdtempSync(join(tmpdir(), "shufflescope-"));
  const needsLibraries = /^import (static )?(org|com|lombok)\./m.test(readFileSync(source, "utf8"));
  if (needsLibraries) libraries ??= compile(import.meta.dirname);
  const classpath = [folder, ...(needsLibraries ? [libraries] : [])].join(delimiter);
  const options = [
    "-encoding",
    "UTF-8",
    "-g",
    "-nowarn",
    "-XDshould-stop.ifError=FLOW",
    "-cp",
    classpath,
    "-d",
    folder,
  ];
  try {
    use(folder, classpath, spawnSync("javac", [...options, source], { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const source of ["vm/tests/programs", "hadoop/tests/programs"].flatMap(sources)) {
  compiled(source, (cwd, classpath, javac) => {
    if (javac.status !== 0) throw new Error(javac.stderr);
    const printed = execFileSync("java", [...JVM_OPTIONS, "-cp", classpath, basename(source, ".java")], {
      cwd,
    });
    writeFileSync(source.replace(/java$/, "out"), printed);
  });
}

for (const source of sources("vm/tests/refused")) {
  compiled(source, (_folder, _classpath, javac) => {
    const errors = [...javac.stderr.matchAll(/\.java:(\d+): error: (.*)/g)].map(
      ([, line, text]) => `${line}: ${text}\n`,
    );
    writeFileSync(
      source.replace(/java$/, "errors"),
      errors.sort((a, b) => parseInt(a, 10) - parseInt(b, 10)).join(""),
    );
  });
}

const REPEATABLE = {
  "fs.file.impl": "referee.RefereeFileSystem",
  "mapreduce.job.map.output.collector.class": "referee.LockstepCollector",
  "mapreduce.job.reduce.shuffle.consumer.plugin.class":
    "org.apache.hadoop.mapreduce.task.reduce.TaskOrderShuffle",
  "mapreduce.client.completion.pollinterval": 20,
  "mapreduce.client.progressmonitor.pollinterval": 20,
};
let hadoop;

for (const source of sources("hadoop/tests/jobs").filter((path) => basename(path) !== "Kit.java")) {
  hadoop ??= compile(REFEREE);
  const [classes, cwd] = ["classes", "work"].map((name) =>
    mkdtempSync(join(tmpdir(), `shufflescope-${name}-`)),
  );
  const settings = {
    ...REPEATABLE,
    "hadoop.tmp.dir": classes,
    "mapreduce.jobtracker.staging.root.dir": classes,
  };
  const properties = Object.entries(settings).map(
    ([name, value]) => `<property><name>${name}</name><value>${value}</value></property>`,
  );
  for (const site of ["core-site.xml", "mapred-site.xml"]) {
    writeFileSync(join(classes, site), `<configuration>${properties.join("")}</configuration>`);
  }
  const classpath = ["-cp", [classes, hadoop].join(delimiter)];
  const needsLombok = /^import lombok\./m.test(readFileSync(source, "utf8"));
  if (needsLombok) libraries ??= compile(import.meta.dirname);
  const options = ["-encoding", "UTF-8", "-nowarn", ...(needsLombok ? ["-cp", libraries] : classpath)];
  execFileSync("javac", [...options, "-d", classes, source, join(source, "../Kit.java")], { stdio: "pipe" });
  const printed = execFileSync("java", [...JVM_OPTIONS, "-Xmx1g", ...classpath, basename(source, ".java")], {
    cwd,
    stdio: "pipe",
  });
  writeFileSync(source.replace(/java$/, "out"), printed);
  for (const folder of [classes, cwd]) rmSync(folder, { recursive: true });
}
