import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { compatibility } from "./scripts/compatibility/check.ts";
import { licenses } from "./scripts/lib/licenses.mjs";
import { exercises } from "./scripts/vite/exercises.ts";
import { glossary } from "./scripts/vite/glossary.ts";
import { lessons } from "./scripts/vite/lessons.ts";
import { offline } from "./scripts/vite/offline.ts";
import { earlySyntax, tooOldNotice } from "./scripts/vite/oldBrowsers.ts";
import { python, suffixFor } from "./scripts/vite/python.ts";
import { sizes } from "./scripts/vite/sizes.ts";
import { OLDEST } from "./web/ui/browsers.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// Jobs may be fetched from any address that the user gives. Nothing else comes from another origin.
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self' https: http:",
  "object-src 'none'",
  "base-uri 'none'",
].join("; ");

/** Scripts that others link to, and so must keep their names. */
const NAMED_SCRIPTS = {
  "shuffle-scope": here("web/apps/element/index.ts"),
  api: here("web/apps/api/browser.ts"),
  "service-worker": here("web/apps/page/offline/serviceWorker.ts"),
};

// The site. Its addresses are relative, so it works from any folder of any host.
export default defineConfig({
  root: "web/apps/page",
  base: "./",
  logLevel: "warn",
  worker: {
    format: "es",
    plugins: () => [compatibility()],
    rolldownOptions: {
      output: { entryFileNames: ({ name }) => `assets/worker-[name]-[hash].js${suffixFor(name)}` },
    },
  },
  plugins: [
    lessons(here("examples")),
    exercises(here("exercises")),
    glossary(here("docs/glossary.md")),
    tooOldNotice(),
    earlySyntax("shuffle-scope.js"),
    compatibility(),
    licenses(),
    python(),
    offline(),
    sizes(),
    {
      name: "policy",
      // The development server writes inline styles.
      apply: "build",
      transformIndexHtml: () => [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
      ],
    },
  ],
  build: {
    outDir: "../../../dist/site",
    emptyOutDir: true,
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    assetsInlineLimit: 0,
    // Preloading would add tags to the pages that embed us, and hide our chunks from their bundlers.
    modulePreload: false,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      preserveEntrySignatures: "exports-only",
      // The check of compatibility takes most of the build's few seconds, which is no cause for a warning.
      checks: { bundlerTimings: false },
      input: {
        index: here("web/apps/page/index.html"),
        embed: here("web/apps/page/embed.html"),
        ...NAMED_SCRIPTS,
      },
      output: {
        // The element knows by this name that it is on the site, beside the playground.
        chunkFileNames: "assets/shufflescope-[name]-[hash].js",
        assetFileNames: ({ names: [name = ""] }) => `assets/[name]-[hash][extname]${suffixFor(name)}`,
        entryFileNames: ({ name }) => (name in NAMED_SCRIPTS ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
