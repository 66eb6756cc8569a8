// Recognizes a table in lines of text, and gives it other cells of the same kinds.

import type { Seeded } from "./seeded.ts";

export interface Table {
  separator: string;
  /** Set if the first line is a header, or could be one. */
  header: string | undefined;
  rows: string[][];
}

const SEPARATORS = ["\t", ",", ";", "|", "::", " "];
/** A longer number, or one with a leading zero, is a name: a phone number or a code. */
const AMOUNT = /^-?(0|[1-9]\d{0,5})(\.\d{1,6})?$/;
const YEAR = /^(19|20)\d\d$/;

const isAmount = (cell: string) => AMOUNT.test(cell);
const isDistinct = (cells: string[]) => new Set(cells).size === cells.length;

export function columnsOf(rows: string[][]): string[][] {
  return (rows[0] ?? []).map((_, at) => rows.map((row) => row[at] as string));
}

/** `undefined` unless every line has the same columns. */
export function tableOf(lines: string[], hasHeader: boolean): Table | undefined {
  for (const separator of SEPARATORS) {
    const rows = lines.map((line) => cellsOf(line, separator));
    const [first = [], ...rest] = rows;
    if (rest.length === 0 || rest.some((row) => row.length !== first.length)) continue;
    const columns = columnsOf(rest);
    const amounts = columns.flatMap((cells, at) => (cells.every(isAmount) ? [at] : []));
    const isTable =
      separator === " "
        ? amounts.length > 0 || hasOwnWords(columns)
        : first.length > 1 && (amounts.length > 0 || !isSentences(lines, separator));
    if (!isTable) continue;
    const isData = !hasHeader && amounts.length > 0 && amounts.every((at) => isAmount(first[at] as string));
    return isData ? { separator, header: undefined, rows } : { separator, header: lines[0], rows: rest };
  }
  return undefined;
}

/** A separator between double quotes belongs to its cell. */
function cellsOf(line: string, separator: string): string[] {
  const cells: string[] = [];
  for (const piece of line.split(separator)) {
    const isQuoted = (cells.at(-1) ?? "").split('"').length % 2 === 0;
    cells.push(isQuoted ? cells.pop() + separator + piece : piece);
  }
  return cells;
}

function isSentences(lines: string[], separator: string): boolean {
  return (
    separator !== "\t" &&
    lines.every((line) => line.includes(`${separator} `) && /\S \S.*\p{L}[.!?]?$/u.test(line))
  );
}

/** Sentences can have the same length by chance, but then their words do not keep to one column. */
function hasOwnWords(columns: string[][]): boolean {
  const hasDigits = columns.some((cells) => cells.every((cell) => /\d/.test(cell)));
  const words = columns.flatMap((cells) => [...new Set(cells)]);
  const repeats = columns.some((cells) => !isDistinct(cells));
  return columns.length > 1 && (hasDigits || (columns.length <= 3 && repeats && isDistinct(words)));
}

/**
 * Amounts are drawn again within their range. Any other column keeps its set of values, so every key that a
 * join or a partitioner expects is still there. `elsewhere` has the columns of the other tables.
 */
export function variedRows({ rows }: Table, elsewhere: string[][], random: Seeded): string[][] {
  const columns = columnsOf(rows);
  const isMeasure = columns.map(
    (cells, at) => measures(cells, at, columns.length) && !joins(cells, elsewhere),
  );
  const namesOf = (row: string[]) => JSON.stringify(row.filter((_, at) => !isMeasure[at]));
  // The cells of a matrix, or the marks of a student in a subject, must not come twice.
  const hasUniqueRows = isMeasure.includes(true) && isDistinct(rows.map(namesOf));
  const varied = rows.map((row) => [...row]);
  const fill = (at: number, cells: string[]) => {
    for (const [number, row] of varied.entries()) row[at] = cells[number] as string;
  };
  for (const [at, cells] of columns.entries()) {
    if (isMeasure[at]) fill(at, otherAmounts(cells, random));
    else if (at > 0 || !isDistinct(cells)) fill(at, otherNames(cells, random));
    if (hasUniqueRows && !isDistinct(varied.map(namesOf))) fill(at, cells);
  }
  return varied;
}

/** Whether a column holds amounts, and not numbers that name something: ids, years or indexes. */
function measures(cells: string[], at: number, width: number): boolean {
  if (!cells.every(isAmount) || cells.every((cell) => YEAR.test(cell))) return false;
  const isIndex = cells.every((cell) => cell.length === 1) && !isDistinct(cells);
  return at === width - 1 || (at > 0 && !isIndex);
}

function joins(cells: string[], elsewhere: string[][]): boolean {
  return elsewhere.some((other) => 2 * cells.filter((cell) => other.includes(cell)).length > cells.length);
}

function otherAmounts(cells: string[], random: Seeded): string[] {
  const decimals = Math.max(...cells.map((cell) => cell.split(".")[1]?.length ?? 0));
  const units = cells.map((cell) => Math.round(Number(cell) * 10 ** decimals));
  const [least, most] = [Math.min(...units), Math.max(...units)];
  return cells.map(() => ((least + random.below(most - least + 1)) / 10 ** decimals).toFixed(decimals));
}

/** A name that is common stays common, so a hot key is still hot. */
function otherNames(cells: string[], random: Seeded): string[] {
  const names = [...new Set(cells)];
  return random.shuffled(cells.map((_, at) => names[at] ?? random.pick(cells)));
}
