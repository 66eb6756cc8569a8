// Node cannot import TypeScript, so Vite does it.

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const entry = fileURLToPath(new URL("modules.ts", import.meta.url));
export const page = (await runnerImport(entry, { configFile: false })).module;

/** A text after the changes, as the editor would make them. */
export const edited = (doc, changes) =>
  page.EditorState.create({ doc }).update({ changes }).state.doc.toString();
