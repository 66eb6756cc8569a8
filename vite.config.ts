import { defineConfig } from "vite";

// The page. Its addresses are relative, so the site works from any folder of any host.
export default defineConfig({
  root: "web/page",
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    target: "es2022",
    license: { fileName: "licenses.md" },
  },
});
