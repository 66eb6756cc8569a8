import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, placeholder } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withLineFeeds } from "../../state/textHistory.ts";
import { BASICS } from "./editorSetup.ts";
import { contentOf, editorStateOf, type SourceContent } from "./sourceHistory.ts";

export type Mark = Pick<Diagnostic, "from" | "to" | "severity" | "message">;

interface CodeEditorProps {
  label: string;
  hint: string;
  source: SourceContent;
  isReadOnly: boolean;
  onChange: (source: SourceContent) => void;
  /** `undefined` while they are out of date. The old ones then follow the edits. */
  marks: Mark[] | undefined;
  /** A range to select and scroll to. `onRevealed` must take it away. */
  reveal: { start: number; end: number } | undefined;
  onRevealed: () => void;
  /** The editor is reconfigured whenever this is another object, so it should be memoized. */
  extension?: Extension | undefined;
}

const added = new Compartment();

/** CodeMirror. It keeps nothing between files: the undo history comes and goes with each source. */
export function CodeEditor({
  label,
  hint,
  source,
  isReadOnly,
  onChange,
  marks,
  reveal,
  onRevealed,
  extension,
}: CodeEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(onChange);
  latest.current = onChange;
  /** The editor's own last edit, which it already shows when that comes back as the source. */
  const typed = useRef<EditorState>(undefined);

  useLayoutEffect(() => {
    // In a shadow tree its styles are constructed sheets, which no Content-Security-Policy forbids.
    const root = host.current?.attachShadow({ mode: "open" }) as ShadowRoot;
    const view = new EditorView({ root, parent: root });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    typed.current = undefined;
  }, [label, hint]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (typed.current && source.editor === typed.current) return;
    typed.current = undefined;
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      typed.current = state;
      latest.current(contentOf(state));
    });
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    view.setState(
      editorStateOf(source, [
        BASICS,
        EditorState.readOnly.of(isReadOnly),
        named,
        placeholder(hint),
        listener,
        added.of(extension ?? []),
      ]),
    );
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main, { y: "nearest" }) });
  }, [source, label, hint]);

  useLayoutEffect(() => {
    editor.current?.dispatch({ effects: added.reconfigure(extension ?? []) });
  }, [extension]);

  /** The editor counts a CRLF as one. */
  const place = (offset: number) => withLineFeeds(source.text.slice(0, offset)).length;

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const placed = marks?.map((mark) => ({ ...mark, from: place(mark.from), to: place(mark.to) }));
    if (placed) view.dispatch(setDiagnostics(view.state, placed));
  }, [marks]);

  useLayoutEffect(() => {
    if (!reveal) return;
    const selection = { anchor: place(reveal.start), head: place(reveal.end) };
    editor.current?.dispatch({
      selection,
      effects: EditorView.scrollIntoView(selection.anchor, { y: "center" }),
    });
    editor.current?.focus();
    onRevealed();
  }, [reveal]);

  return <div class="code-editor" ref={host} />;
}
