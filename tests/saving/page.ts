// The page's modules that the tests in Node use, through one import so that they share one copy of each.

export { redo, undo } from "@codemirror/commands";
export { workspaceOfFolder } from "../../web/formats/folder.ts";
export { overridesOf, parseProgram } from "../../web/formats/program.ts";
export { unzipWorkspace } from "../../web/formats/zip.ts";
export { loadLesson, workspaceOfLesson } from "../../web/page/lessons/lesson.ts";
export * from "../../web/page/program/changes.ts";
export * from "../../web/page/program/moves.ts";
export * from "../../web/page/program/names.ts";
export * from "../../web/page/program/sourceHistory.ts";
export { Library } from "../../web/page/saved/library.ts";
export { TabNotes } from "../../web/page/saved/tabNotes.ts";
export { addChosenFiles } from "../../web/page/state/chosen.ts";
export { Draft } from "../../web/page/state/draft.ts";
export { JobChoice } from "../../web/page/state/jobChoice.ts";
export * from "../../web/page/state/tabs.ts";
export * from "../../web/page/state/work.ts";
