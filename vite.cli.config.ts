import { chmodSync, copyFileSync } from "node:fs";
import { defineConfig } from "vite";
import { licenses } from "./scripts/lib/licenses.mjs";
import { exercises } from "./scripts/vite/exercises.ts";

const outDir = "dist/cli";
const program = "shufflescope.js";

// The command line and the API for Node, with no dependencies. An SSR build leaves `new URL(..., import.meta.url)`
// alone, so both find the wasm beside them.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir,
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: {
        shufflescope: "web/apps/cli/main.ts",
        mapWorker: "web/apps/cli/mapWorker.ts",
        processWorker: "web/apps/cli/streaming/processWorker.ts",
        answerWorker: "web/apps/cli/check/answerWorker.ts",
        api: "web/apps/api/node.ts",
      },
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js" },
    },
  },
  plugins: [
    exercises("exercises"),
    licenses(),
    {
      name: "executable",
      renderChunk: (code, { fileName }) => (fileName === program ? `#!/usr/bin/env node\n${code}` : null),
      writeBundle() {
        chmodSync(`${outDir}/${program}`, 0o755);
        for (const file of ["engine_bg.wasm", "library.json", "library-rest.json"])
          copyFileSync(`web/wasm/${file}`, `${outDir}/${file}`);
      },
    },
  ],
});
