import { chmodSync, copyFileSync } from "node:fs";
import { defineConfig } from "vite";

const outDir = "dist/cli";
const program = "shufflescope.js";

// The command line, as one file with no dependencies. An SSR build leaves `new URL(..., import.meta.url)`
// alone, so the program finds the wasm beside itself.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "web/cli/main.ts",
    outDir,
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { entryFileNames: program } },
  },
  plugins: [
    {
      name: "executable",
      renderChunk: (code, { isEntry }) =>
        isEntry && !code.startsWith("#!") ? `#!/usr/bin/env node\n${code}` : null,
      writeBundle() {
        chmodSync(`${outDir}/${program}`, 0o755);
        copyFileSync("web/wasm/engine_bg.wasm", `${outDir}/engine_bg.wasm`);
      },
    },
  ],
});
