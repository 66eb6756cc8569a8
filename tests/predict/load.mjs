// Node cannot import TypeScript, so Vite does it.

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const entry = fileURLToPath(new URL("modules.ts", import.meta.url));
export const page = (await runnerImport(entry, { configFile: false })).module;
