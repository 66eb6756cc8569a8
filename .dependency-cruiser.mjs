// The layers of web/, which `npm run lint` checks. Type-only and dynamic imports count too.

/** From the bottom up. A layer may import only the layers before it, and the generated wasm bindings. */
const LAYERS = [
  "collections",
  "generate",
  "text",
  "reasons",
  "formats",
  "engine",
  "exercise",
  "state",
  "saved",
  "ui",
  "views",
  "apps",
];

/** @param {string[]} layers */
const inside = (layers) => `^web/(${layers.join("|")})/`;

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: "no-upward-import",
      severity: /** @type {const} */ ("error"),
      from: { path: inside([layer]) },
      to: { path: "^web/", pathNot: inside(LAYERS.slice(0, index + 1)) },
    })),
    {
      name: "no-file-outside-a-layer",
      severity: "error",
      module: { path: "^web/", pathNot: inside(LAYERS), numberOfDependentsLessThan: 100 },
      from: {},
    },
    {
      name: "ui-does-not-know-the-state",
      severity: "error",
      from: { path: inside(["ui"]) },
      to: { path: inside(["engine", "state", "saved"]) },
    },
    {
      name: "no-cycle-between-folders",
      severity: "error",
      scope: "folder",
      from: { path: "^web/" },
      to: { circular: true },
    },
    // The rule above takes a subfolder for a part of its parent, so it cannot see a cycle between those two.
    {
      name: "no-import-from-a-parent-folder",
      severity: "error",
      from: { path: "^(web/.+)/[^/]+/[^/]+$" },
      to: { path: "^$1/[^/]+$" },
    },
    {
      name: "no-import-from-a-grandparent-folder",
      severity: "error",
      from: { path: "^(web/.+)/[^/]+/[^/]+/[^/]+$" },
      to: { path: "^$1/[^/]+$" },
    },
  ],
  options: {
    includeOnly: "^web/",
    exclude: "^web/wasm",
    tsPreCompilationDeps: true,
  },
};
