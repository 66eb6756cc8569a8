// The package's type declarations: those of its entry points, and the job file's from the generated ones.

import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTool } from "../setup/packages.mjs";
import { readText, root } from "./shell.mjs";

const PUBLIC = [
  "apps/api/browser.d.ts",
  "apps/api/types.d.ts",
  "apps/element/index.d.ts",
  "engine/jobResult.d.ts",
  "exercise/checkResult.d.ts",
];

export function buildTypes() {
  const [all, shipped] = [join(root, "target", "types"), join(root, "dist", "types")];
  for (const folder of [all, shipped]) rmSync(folder, { recursive: true, force: true });
  runTool("tsc", [
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--rootDir",
    ".",
    "--outDir",
    all,
  ]);
  for (const file of PUBLIC) cpSync(join(all, "web", file), join(shipped, file));

  // The data types come first. The classes after them are internal, and would need libraries that a user may lack.
  const generated = readText("web/wasm/engine.d.ts");
  const [data = "", ...classes] = generated.split(/^(?:\/\*\*(?:\n \*.*)*\n)?export class /m);
  const opaque = classes.map((text) => `type ${text.split(" ", 1)} = unknown;\n`);
  mkdirSync(join(shipped, "wasm"));
  writeFileSync(join(shipped, "wasm", "engine.d.ts"), data + opaque.join(""));
}
