import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { fileFromBytes, fileFromText } from "../../state/inputFile.ts";
import { size } from "../../text/units.ts";

interface FileTextProps {
  path: string;
  /** For a screen reader, where several files have the same path. */
  owner: string;
  bytes: Uint8Array;
  rows: number;
  onChange: (bytes: Uint8Array) => void;
  /** Buttons. */
  children?: ComponentChildren;
}

/** A file that is large, or is not UTF-8, shows only its start, and cannot be edited. */
export function FileText({ path, owner, bytes, rows, onChange, children }: FileTextProps) {
  const id = useId();
  const { text, crlf, locked } = fileFromBytes(path, bytes);
  return (
    <div class="file-text">
      <div class="actions">
        <label for={id} class="data">
          <span class="unseen">{owner} </span>
          {path}
        </label>
        <span class="hint">{size(bytes.length)}</span>
        {children}
      </div>
      <textarea
        id={id}
        rows={rows}
        value={text}
        readOnly={locked !== undefined}
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        onInput={({ currentTarget }) => onChange(fileFromText(path, currentTarget.value, crlf).bytes)}
      />
    </div>
  );
}
