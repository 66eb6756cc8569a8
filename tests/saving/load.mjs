// Node cannot import TypeScript, nor the lessons that the build gathers, so Vite does it.

import { resolve } from "node:path";
import { after } from "node:test";
import { createServer, runnerImport } from "vite";

const { lessons } = (await runnerImport("./scripts/vite/lessons.ts", { configFile: false })).module;
const vite = await createServer({
  configFile: false,
  plugins: [lessons(resolve("examples"))],
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
after(() => vite.close());

export const page = await vite.ssrLoadModule("/tests/saving/page.ts");
