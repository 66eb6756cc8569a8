// Finds JDK 17 and Maven for the tests that run Hadoop, and installs them where it can.

import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Failure, output, which, windows } from "../lib/shell.mjs";
import { aptInstall } from "./apt.mjs";
import { condaInstall } from "./cache.mjs";

const DEBIAN_JDKS = "/usr/lib/jvm";

/** @returns {import("../lib/shell.mjs").Options} What a program needs to find both. */
export function java() {
  const jdk = findJdk() ?? condaJdk() ?? (aptInstall("openjdk-17-jdk-headless") ? findJdk() : undefined);
  if (!jdk) throw new Failure("Install JDK 17, and put its javac on PATH or set JAVA_HOME.");
  const maven =
    findMaven() ?? condaInstall("maven", ["maven"]) ?? (aptInstall("maven") ? findMaven() : undefined);
  if (!maven) throw new Failure("Install Maven, and put mvn on PATH.");
  return { path: [join(jdk, "bin"), maven], env: { JAVA_HOME: jdk } };
}

/** The home of a JDK that is exactly 17, since later ones print some doubles differently. */
function findJdk() {
  const javac = which("javac");
  const homes = [
    process.env.JAVA_HOME,
    // GitHub's runners name each of their JDKs.
    process.env.JAVA_HOME_17_X64,
    ...(existsSync(DEBIAN_JDKS) ? readdirSync(DEBIAN_JDKS).map((name) => join(DEBIAN_JDKS, name)) : []),
    output("/usr/libexec/java_home", ["-v", "17"]),
    javac && dirname(dirname(realpathSync(javac))),
  ];
  return homes.find(
    (home) => home && /^javac 17\b/.test(output(join(home, "bin", "javac"), ["-version"]) ?? ""),
  );
}

function condaJdk() {
  const bin = condaInstall("jdk-17", ["openjdk=17"]);
  return bin && join(dirname(bin), "lib", "jvm");
}

function findMaven() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.find((folder) => existsSync(join(folder, windows ? "mvn.cmd" : "mvn")));
}
