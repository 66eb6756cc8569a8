import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

export type Mark = Pick<Diagnostic, "from" | "to" | "severity" | "message">;

interface CodeEditorProps {
  /** Tells one file from another. */
  file: number;
  label: string;
  hint: string;
  text: string;
  onChange: (text: string) => void;
  /** `undefined` while they are out of date. The old ones then follow the edits. */
  marks: Mark[] | undefined;
  /** A range to select and scroll to, whenever it is a new one. */
  reveal: { start: number; end: number } | undefined;
}

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)" },
  { tag: tags.typeName, color: "var(--code-type)" },
  { tag: [tags.string, tags.character, tags.number], color: "var(--code-literal)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** CodeMirror draws these with `data:` images, which a Content-Security-Policy would have to allow. */
const markStyles = Object.entries({ error: "--error", warning: "--warning", info: "--faint" }).flatMap(
  ([level, colour]) => [
    [
      `.cm-lintRange-${level}`,
      {
        backgroundImage: "none",
        textDecoration: `underline wavy var(${colour})`,
        textDecorationSkipInk: "none",
      },
    ],
    [
      `.cm-lint-marker-${level}`,
      {
        content: "normal",
        margin: "2px",
        width: "9px",
        height: "9px",
        borderRadius: "50%",
        background: `var(${colour})`,
      },
    ],
  ],
);

const theme = EditorView.theme({
  ...Object.fromEntries(markStyles),
  "&": { height: "100%", fontSize: "12.5px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--sunken)", color: "var(--muted)" },
  ".cm-activeLine": { background: "color-mix(in srgb, var(--accent) 7%, transparent)" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)" },
  ".cm-tooltip": { maxWidth: "60ch", border: "1px solid var(--edge)", background: "var(--surface)" },
});

const BASICS: Extension = [
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  history(),
  java(),
  syntaxHighlighting(colours),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  // Escape and then Tab leaves the editor.
  keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
  theme,
];

/** CodeMirror, with an undo history for each file. */
export function CodeEditor({ file, label, hint, text, onChange, marks, reveal }: CodeEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };
  const states = useMemo(() => new Map<number, EditorState>(), [label, hint]);

  useLayoutEffect(() => {
    // In a shadow tree its styles are constructed sheets, which no Content-Security-Policy forbids.
    const root = host.current?.shadowRoot ?? (host.current?.attachShadow({ mode: "open" }) as ShadowRoot);
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && !holds(state, latest.current.text)) latest.current.onChange(state.doc.toString());
    });
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    const kept = states.get(file);
    const state =
      kept && holds(kept, text)
        ? kept
        : EditorState.create({ doc: text, extensions: [BASICS, named, placeholder(hint), listener] });
    const view = new EditorView({ state, root, parent: root });
    editor.current = view;
    return () => {
      states.set(file, view.state);
      view.destroy();
    };
  }, [file, states]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (!holds(view.state, text))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
  }, [text]);

  /** The editor counts a CRLF as one. */
  const place = (offset: number) => text.slice(0, offset).replaceAll("\r\n", "\n").length;

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const placed = marks?.map((mark) => ({ ...mark, from: place(mark.from), to: place(mark.to) }));
    if (placed) view.dispatch(setDiagnostics(view.state, placed));
  }, [marks, file, states]);

  useLayoutEffect(() => {
    if (!reveal) return;
    const selection = { anchor: place(reveal.start), head: place(reveal.end) };
    editor.current?.dispatch({
      selection,
      effects: EditorView.scrollIntoView(selection.anchor, { y: "center" }),
    });
    editor.current?.focus();
  }, [reveal]);

  return <div class="code-editor" ref={host} />;
}

function holds(state: EditorState, text: string): boolean {
  return state.doc.eq(state.toText(text));
}
