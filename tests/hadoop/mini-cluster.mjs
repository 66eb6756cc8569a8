// Starts Hadoop's mini cluster, and runs a shell script that can call `hadoop fs` and `hadoop jar`.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "./runners.mjs";

// Some of YARN's servers listen on every address, whatever they are told. So the cluster gets a network of its own
// that has only loopback, and its processes all end with it.
const ISOLATED = ["--map-root-user", "--net", "--uts", "--pid", "--fork", "--mount-proc", "--kill-child"];
const LOOPBACK = 'PATH="$PATH:/usr/sbin"; ip link set lo up && hostname localhost && exec "$@"';

// What Hadoop's own `hadoop` script does. CLASSPATH holds the site files and Hadoop's jars.
const HADOOP = `set -e
hadoop() {
  case "$1" in fs) main=fs.FsShell ;; jar) main=util.RunJar ;; esac
  shift
  java -XX:TieredStopAtLevel=1 "org.apache.hadoop.$main" "$@"
}`;

const LOG_TO_FILE = `log4j.rootLogger=INFO,file
log4j.appender.file=org.apache.log4j.FileAppender
log4j.appender.file.File=hadoop.log
log4j.appender.file.layout=org.apache.log4j.SimpleLayout`;

let classpath;

/** Hadoop's jars and the classes of `cluster/src`, which are built on first use. */
export function clusterClasspath() {
  classpath ??= compile(fileURLToPath(new URL("cluster", import.meta.url)));
  return classpath;
}

/** Keeps the cluster's files in `home`. Gives what the script printed, and then a line for each application. */
export function runOnCluster(home, lines) {
  mkdirSync(join(home, "conf"), { recursive: true });
  writeFileSync(join(home, "jobs.sh"), [HADOOP, ...lines].join("\n"));
  writeFileSync(join(home, "conf/log4j.properties"), LOG_TO_FILE);
  const CLASSPATH = `${join(home, "conf")}:${clusterClasspath()}`;
  const java = ["java", "--add-opens=java.base/java.lang=ALL-UNNAMED", "cluster.Cluster", "sh", "jobs.sh"];
  return execFileSync("unshare", [...ISOLATED, "sh", "-c", LOOPBACK, "sh", ...java], {
    cwd: home,
    env: { ...process.env, CLASSPATH, LC_ALL: "C.UTF-8" },
    encoding: "utf8",
    maxBuffer: 64 << 20,
    stdio: ["ignore", "pipe", 2],
    timeout: 30 * 60_000,
    killSignal: "SIGKILL",
  });
}
