import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { InputFile } from "../../state/inputFile.ts";
import { pasteIntoFile } from "../../state/lessonSizes.ts";
import { useStore } from "../../state/store.ts";
import { type Direction, difference } from "../../state/textHistory.ts";
import { useText } from "../../ui/useText.ts";

const INPUT_TYPES: Record<string, Direction> = { historyUndo: "undo", historyRedo: "redo" };
const PASTES = ["insertFromPaste", "insertFromDrop"];

/**
 * The text box for an input file. Undo and redo go to that file's own history, and never to the browser's.
 */
export function InputText({
  file,
  index,
  box,
}: {
  file: InputFile;
  index: number;
  box: { current: HTMLTextAreaElement | null };
}) {
  const t = useText();
  const { draft } = useStore();
  /** The text before a step of undo, until the step shows. */
  const undone = useRef<string>(undefined);
  /** Whether an input method has begun its work, and has already changed the text. */
  const isComposing = useRef(false);

  /** Tab types a tab once the user has clicked or typed here. Someone who only tabs through is not held up. */
  const [takesTab, setTakesTab] = useState(false);

  function onKeyDown(event: KeyboardEvent): void {
    const isPlainTab =
      event.key === "Tab" && !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
    if (event.key === "Escape") setTakesTab(false);
    if (isPlainTab && takesTab && !file.locked && !event.isComposing) {
      event.preventDefault();
      typeTab(box.current);
    }
    travel(event, directionOfKeys(event));
  }

  function travel(event: Event, direction: Direction | undefined): void {
    if (!direction) return;
    event.preventDefault();
    // The browser has one history for the whole page, and so may ask this of a box that the user is not in.
    if (!box.current?.matches(":focus")) return;
    undone.current = file.text;
    draft.undoFile(index, direction);
  }

  useLayoutEffect(() => {
    if (undone.current === undefined) return;
    const { start, added } = difference(undone.current, file.text);
    box.current?.setSelectionRange(start + added, start + added);
    undone.current = undefined;
  }, [file]);

  return (
    <div class="input-text">
      <textarea
        ref={box}
        id="input-text"
        rows={draft.code.value ? 3 : 6}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={t("Paste text here, or drop files on the page.", "在这里粘贴文本，或把文件拖到页面上。")}
        value={file.text}
        readOnly={Boolean(file.locked)}
        onKeyDown={onKeyDown}
        onPointerDown={() => setTakesTab(true)}
        onBlur={() => setTakesTab(false)}
        onBeforeInput={(event) => travel(event, INPUT_TYPES[event.inputType])}
        onInput={(event) => {
          const goesOn = isComposing.current && event.inputType.includes("Composition");
          const { value } = event.currentTarget;
          if (PASTES.includes(event.inputType)) pasteIntoFile(draft, index, value);
          else draft.typeFile(index, value, goesOn);
          isComposing.current = event.isComposing;
          setTakesTab(true);
        }}
        onCompositionStart={() => {
          isComposing.current = false;
        }}
      />
      <p class="hint" aria-live="polite">
        {takesTab &&
          !file.locked &&
          t("Tab types a tab. Esc, then Tab, moves on.", "按 Tab 输入制表符；先按 Esc 再按 Tab 可离开。")}
      </p>
    </div>
  );
}

export function typeTab(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.setRangeText("\t", box.selectionStart, box.selectionEnd, "end");
  box?.dispatchEvent(new InputEvent("input", { inputType: "insertText", data: "\t", bubbles: true }));
}

/** The browser sends no event for undo while its own history is empty, so the keys are read too. */
function directionOfKeys({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
  isComposing,
}: KeyboardEvent): Direction | undefined {
  if (!(ctrlKey || metaKey) || altKey || isComposing) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" && ctrlKey ? "redo" : undefined;
}
