// Tools are installed in the user's cache folder, a folder for each, so that a second clone is quick.

import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, Failure, which, windows } from "../lib/shell.mjs";

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "shufflescope");

/**
 * Installs conda-forge packages, unless the cache has them.
 * @param {string} name The folder in the cache.
 * @param {string[]} packages
 * @returns {string | undefined} The folder of their programs, or nothing if no conda can install them.
 */
export function condaInstall(name, packages) {
  const prefix = join(cache, name);
  const bin = join(prefix, windows ? "Library/bin" : "bin");
  // Written last, so that an interrupted install is done again.
  const receipt = join(prefix, "installed");
  if (existsSync(receipt)) return bin;

  const conda = ["micromamba", "mamba", "conda"].find((program) => which(program));
  if (!conda) return undefined;
  console.log(`Installing ${packages.join(", ")} from conda-forge in ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const flags = ["--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  if (!attempt(conda, ["create", ...flags, ...packages])) return undefined;
  writeFileSync(receipt, "");
  return bin;
}

/**
 * Compiles a program from its crate, unless the cache has it.
 * @param {{ program: string, crate?: string, version: string, flags?: string[] }} tool
 * @param {import("../lib/shell.mjs").Options} rust The toolchain to compile it with.
 * @returns {string} The program's folder.
 */
export function cargoInstall({ program, crate = program, version, flags = [] }, rust) {
  const prefix = join(cache, `${program}-${version}`);
  const bin = join(prefix, "bin");
  if (which(join(bin, program))) return bin;

  console.log(`Compiling ${crate} ${version} in ${prefix}; this takes a few minutes, once`);
  // A debug build compiles several times sooner, and these tools have little to compute.
  const args = ["install", crate, "--version", version, "--root", prefix, "--debug", "--quiet", ...flags];
  if (!attempt("cargo", args, { ...rust, path: [...(rust.path ?? []), bin] })) {
    throw new Failure(`Install ${crate} ${version} and put ${program} on PATH.`);
  }
  return bin;
}
