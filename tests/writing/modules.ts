// The page's modules that these tests use, through one import so that they share one copy of CodeMirror.

export { getIndentation, indentUnit } from "@codemirror/language";
export { EditorState } from "@codemirror/state";
export { Draft } from "../../web/state/draft.ts";
export { openSkeleton, SKELETONS } from "../../web/state/skeletons.ts";
export { translators } from "../../web/text/translate.ts";
export { addImports, fixOf } from "../../web/views/program/code/imports.ts";
export { indentation } from "../../web/views/program/code/indentation.ts";
export { cleanUpPost } from "../../web/views/program/code/prose.ts";
