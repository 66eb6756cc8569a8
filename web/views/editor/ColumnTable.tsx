// The first rows of the input as the `fields` mapper cuts them. The key and the value are chosen on it.

import { useEffect, useMemo } from "preact/hooks";
import { Connection } from "../../engine/connection.ts";
import { useStore } from "../../state/store.ts";
import { Visible } from "../../ui/text.tsx";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import type { FieldPick, FieldType, MapperPick } from "../../wasm/engine.js";

const SHOWN_ROWS = 4;
/** A column's type is suggested from this many rows. */
const SAMPLED_ROWS = 200;
const MAX_COLUMNS = 50;
const MAX_LINE_CHARS = 10_000;

type FieldsPick = Extract<MapperPick, { kind: "fields" }>;

export function ColumnTable({ pick, set }: { pick: FieldsPick; set: (pick: FieldsPick) => void }) {
  const t = useText();
  const rows = useCells(pick.separator);
  const width = Math.max(0, ...rows.slice(0, SHOWN_ROWS).map((row) => row.length));
  if (width === 0) return null;
  const columns = [...Array(width).keys()];
  const sides = [
    ["key", t("Key", "键")],
    ["value", t("Value", "值")],
  ] as const;

  function toggle(side: "key" | "value", column: number): void {
    const fields = pick[side] ?? [];
    const others = fields.filter((field) => field.column !== column);
    const cells = rows.slice(pick.header ? 1 : 0).flatMap((row) => row[column] || []);
    const added: FieldPick = { column, type: typeOf(cells) };
    // The constant 1 that a new mapper counts with gives way to the first column that is chosen.
    const kept = fields.length === 1 && fields[0]?.constant === "1" ? [] : fields;
    set({ ...pick, [side]: others.length < fields.length ? others : [...kept, added] });
  }

  return (
    <section class="column-table" aria-label={t("The first rows, in columns", "按列切分后的前几行")}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                <span class="muted">{t(`column ${column}`, `第 ${column} 列`)}</span>
                {sides.map(([side, name]) => (
                  <button
                    key={side}
                    type="button"
                    aria-label={t(`${name}: column ${column}`, `${name}：第 ${column} 列`)}
                    aria-pressed={pick[side]?.some((field) => field.column === column) ?? false}
                    onClick={() => toggle(side, column)}
                  >
                    {name}
                  </button>
                ))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, SHOWN_ROWS).map((row, at) => (
            <tr key={at} class={at === 0 && pick.header ? "muted" : undefined}>
              {columns.map((column) => (
                <td key={column} class="data">
                  <Visible text={row[column] ?? ""} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Of the file in the text box. The engine cuts them, in a worker that no run delays or ends. */
function useCells(separator: string | undefined): string[][] {
  const { draft } = useStore();
  const files = draft.files.value;
  const text = files[Math.min(draft.openFile.value, files.length - 1)]?.text ?? "";
  // If it cannot start, neither can the run, which says so.
  const connection = useMemo(() => new Connection("small", () => {}), []);
  useEffect(() => () => connection.end(), []);
  const rows = useQuery(() => {
    const lines = text.replace(/^\uFEFF/, "").split(/\r?\n/, SAMPLED_ROWS);
    const sample = lines.filter((line) => line.trim()).map((line) => line.slice(0, MAX_LINE_CHARS));
    return connection.call((remote) => remote.cells(separator, sample, MAX_COLUMNS));
  }, [text, separator]);
  return rows ?? [];
}

/** Only a first suggestion. A number with a leading zero is a code, and would lose that zero. */
function typeOf(cells: string[]): FieldType {
  const areAll = (pattern: RegExp) => cells.length > 0 && cells.every((cell) => pattern.test(cell));
  if (areAll(/^-?(0|[1-9]\d{0,8})$/)) return "int";
  if (areAll(/^-?(0|[1-9]\d{0,17})$/)) return "long";
  return areAll(/^-?(0|[1-9]\d{0,8})(\.\d+)?$/) ? "double" : "text";
}
