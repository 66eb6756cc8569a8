// Runs probes on Hadoop's mini cluster or on our model cluster. Either gives `{ status, lines }` for a probe:
// its exit status, and what its program printed or what its streaming job left in `out`.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PROBES, REPEATABLE } from "./cluster-probes.mjs";
import { clusterClasspath, runOnCluster } from "./mini-cluster.mjs";
import { readOutput } from "./results.mjs";
import { CLI } from "./runners.mjs";

export const RECORDING = fileURLToPath(new URL("cluster/recorded.json", import.meta.url));
const SOURCES = fileURLToPath(new URL("cluster/probes", import.meta.url));
const SHARED_CLASSES = ["Probe", "Report", "Failures"];
const TIME_LIMIT_MS = 60_000;

export const readRecording = () => JSON.parse(readFileSync(RECORDING, "utf8"));

const linesOf = (text) => text.split("\n").slice(0, -1);
const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;
const defines = (conf) => Object.entries(conf).flatMap(([name, value]) => ["-D", `${name}=${value}`]);
const blockSizeOption = ({ blockSize }) => (blockSize ? defines({ "dfs.blocksize": blockSize }) : []);

/** Writes the input to `NAME/in`, and any scripts to the working folder itself. */
function writeFiles(name, cwd) {
  const { files, scripts = {} } = PROBES[name];
  mkdirSync(join(cwd, name, "in"), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, name, "in", file), text);
  for (const [file, text] of Object.entries(scripts)) writeFileSync(join(cwd, file), text);
}

/** The arguments of the program or of the Streaming tool, which are the same on both sides. */
function argumentsOf(name) {
  const { streaming, scripts, conf } = PROBES[name];
  const settings = defines({ ...REPEATABLE, ...conf });
  if (!streaming) return [...settings, name];
  const shipped = scripts ? ["-files", Object.keys(scripts).join(",")] : [];
  return [...settings, ...shipped, "-input", `${name}/in`, "-output", `${name}/out`, ...streaming];
}

function resultOf(name, cwd, status, stdout) {
  if (PROBES[name].program) return { status, lines: linesOf(stdout) };
  const files = existsSync(join(cwd, name, "out")) ? readOutput(join(cwd, name)) : {};
  const lines = Object.entries(files).flatMap(([file, text]) => [
    `file out/${file}`,
    ...linesOf(text).map((line) => `  ${line}`),
  ]);
  return { status, lines };
}

/** Also gives `stderr`, to explain a difference. */
export function runOnModel(name, cwd) {
  const probe = PROBES[name];
  writeFiles(name, cwd);
  const options = ["--cluster", ...blockSizeOption(probe)];
  const sources = [probe.program, ...SHARED_CLASSES].map((type) => join(SOURCES, `${type}.java`));
  const command = probe.program ? ["run", ...sources, ...options, "--"] : ["streaming", ...options];
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...command, ...argumentsOf(name)], {
    cwd,
    encoding: "utf8",
    timeout: TIME_LIMIT_MS,
  });
  return { result: resultOf(name, cwd, status, stdout), stderr };
}

/** Starts the cluster once, with its files in `home`, and gives the results by name. */
export function runOnHadoop(names, home) {
  for (const name of names) writeFiles(name, home);
  buildJar(home);
  runOnCluster(home, ["hadoop fs -mkdir -p .", ...names.flatMap(hadoopCommands)]);
  const read = (name, file) => readFileSync(join(home, name, file), "utf8");
  return Object.fromEntries(
    names.map((name) => [name, resultOf(name, home, Number(read(name, "status")), read(name, "stdout"))]),
  );
}

function buildJar(home) {
  const sources = readdirSync(SOURCES).map((file) => join(SOURCES, file));
  const options = { cwd: home, stdio: "inherit" };
  execFileSync("javac", ["-proc:none", "-cp", clusterClasspath(), "-d", "classes", ...sources], options);
  execFileSync("jar", ["cf", "probes.jar", "-C", "classes", "."], options);
}

function hadoopCommands(name) {
  const probe = PROBES[name];
  const streamingJar = clusterClasspath()
    .split(":")
    .find((jar) => jar.includes("hadoop-streaming"));
  const jar = probe.program ? ["probes.jar", probe.program] : [streamingJar];
  const job = `hadoop jar ${[...jar, ...argumentsOf(name)].map(quote).join(" ")}`;
  return [
    `hadoop fs ${blockSizeOption(probe).join(" ")} -put ${name} ${name}`,
    `status=0; ${job} > ${name}/stdout 2> ${name}/stderr || status=$?; echo $status > ${name}/status`,
    ...(probe.program ? [] : [`hadoop fs -get ${name}/out ${name}/out`]),
  ];
}
