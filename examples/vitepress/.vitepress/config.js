import { defineConfig } from "vitepress";

export default defineConfig({
  title: "MapReduce notes",
  head: [["link", { rel: "icon", href: "data:," }]],
  srcExclude: ["README.md"],
  // Otherwise Vue would look for a component of that name.
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "shuffle-scope" } } },
  // The element finds its wasm and its worker beside its own files, so the development server must leave them there.
  vite: { optimizeDeps: { exclude: ["shufflescope"] } },
});
