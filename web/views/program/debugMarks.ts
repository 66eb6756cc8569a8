// Breakpoints in the editor's margin, and the statement at which the debugger stands.

import type { Extension } from "@codemirror/state";
import {
  type BlockInfo,
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumbers,
  ViewPlugin,
} from "@codemirror/view";
import { useMemo } from "preact/hooks";
import { debuggingOf } from "../../state/debugging.ts";
import { useStore } from "../../state/store.ts";
import type { Location } from "../../wasm/engine.js";

const theme = EditorView.theme({
  ".cm-breakpoints .cm-gutterElement, .cm-lineNumbers .cm-gutterElement": { cursor: "pointer" },
  ".cm-breakpoints .cm-gutterElement": { width: "12px", color: "var(--error)", textAlign: "center" },
  ".cm-line.cm-stop": { background: "var(--lit)", boxShadow: "inset 3px 0 var(--lit-edge)" },
});

class Dot extends GutterMarker {
  override toDOM(): Node {
    return document.createTextNode("●");
  }
}

const DOT = new Dot();

export function useDebugMarks(file: string | undefined): Extension {
  const store = useStore();
  const debugging = debuggingOf(store);
  const all = debugging.lines.value;
  const at = debugging.stop.value?.at;
  const stop = at?.file === file ? at : undefined;
  const dots = useMemo(() => {
    const lines = all.filter((line) => line.file === file).map(({ line }) => line);
    return breakpoints(lines, (lines) => debugging.setLines(file ?? "", lines));
  }, [all, file]);
  const current = useMemo(() => (stop ? stopAt(stop, store.isEmbedded) : []), [stop]);
  return useMemo(() => [theme, dots, current], [dots, current]);
}

function breakpoints(lines: number[], onChange: (lines: number[]) => void): Extension {
  const numberOf = ({ state }: EditorView, position: number) => state.doc.lineAt(position).number;
  const toggle = (view: EditorView, position: number) => {
    const line = numberOf(view, position);
    onChange(lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line]);
    return true;
  };
  const domEventHandlers = { click: (view: EditorView, line: BlockInfo) => toggle(view, line.from) };
  return [
    gutter({
      class: "cm-breakpoints",
      renderEmptyElements: true,
      lineMarker: (view, line) => (lines.includes(numberOf(view, line.from)) ? DOT : null),
      domEventHandlers,
    }),
    lineNumbers({ domEventHandlers }),
    keymap.of([{ key: "F9", run: (view) => toggle(view, view.state.selection.main.head) }]),
  ];
}

function stopAt({ line }: Location, isEmbedded: boolean): Extension {
  const startOf = ({ state: { doc } }: EditorView) => doc.line(Math.min(line, doc.lines)).from;
  const reveal = (view: EditorView) => {
    // In an embed the debugger's buttons lie below the code, so the host's page must not scroll.
    if (isEmbedded)
      view.scrollDOM.scrollTop = view.lineBlockAt(startOf(view)).top - view.scrollDOM.clientHeight / 2;
    else view.dispatch({ effects: EditorView.scrollIntoView(startOf(view), { y: "nearest", yMargin: 60 }) });
  };
  return [
    EditorView.decorations.of((view) =>
      Decoration.set(Decoration.line({ class: "cm-stop" }).range(startOf(view))),
    ),
    ViewPlugin.define((view) => {
      // Nothing may be dispatched in the middle of an update, and no scrolling may disturb someone who types.
      const frame = requestAnimationFrame(() => view.hasFocus || reveal(view));
      return { destroy: () => cancelAnimationFrame(frame) };
    }),
  ];
}
