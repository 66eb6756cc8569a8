// Debian's packages.

import { existsSync, readFileSync } from "node:fs";
import { attempt, output } from "../lib/shell.mjs";

/**
 * Installs a package if that needs no password, and returns whether it did.
 * @param {string} name
 */
export function aptInstall(name) {
  if (!isDebian()) return false;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && output("sudo", ["--non-interactive", "true"]) === undefined) return false;

  console.log(`Installing ${name} with apt-get`);
  const aptGet = (/** @type {string[]} */ ...args) =>
    attempt(isRoot ? "apt-get" : "sudo", [...(isRoot ? [] : ["apt-get"]), ...args, "-qq"]);
  // One broken source fails the update, yet the package may still be there to install.
  aptGet("update");
  return aptGet("install", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300", name);
}

/** Debian itself: Ubuntu's browser packages have other names, and only lead to snaps. */
export function isDebian() {
  return existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}
