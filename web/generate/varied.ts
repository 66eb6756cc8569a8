// Another input of the same form, for each seed. It knows nothing of the job that will read it.

import { type Graph, graphOf, renamedLines } from "./graph.ts";
import { Seeded } from "./seeded.ts";
import { columnsOf, type Table, tableOf, variedRows } from "./table.ts";

type Form =
  | { kind: "table"; table: Table }
  | { kind: "graph"; graph: Graph }
  | { kind: "words" }
  /** Each line is a record whose parts we cannot tell. */
  | { kind: "records" }
  /** A record may span lines, so nothing can be moved. */
  | { kind: "fixed" };

const WORD = /[\p{L}\p{M}\p{N}'’-]+/gu;
const PLAIN_WORD = /^\p{P}*[\p{L}\p{M}\p{N}'’-]*\p{P}*$/u;
const MARKUP = /^\s*(<|[[\]{}],?\s*$)/;

/** Blank lines and comments stay where they are. */
const isContent = (line: string) => line.trim() !== "" && !line.startsWith("#");
const hasDigit = (word: string) => /\d/.test(word);

/** The texts of all the files together, since a join needs them to agree. Each keeps its number of lines. */
export function variedTexts(texts: string[], seed: string, hasHeaders = false): string[] {
  const random = new Seeded(seed);
  const files = texts.map((text) => {
    const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    const all = text.slice(mark.length).split("\n");
    const lines = all.filter(isContent);
    return { mark, all, lines, form: formOf(lines, hasHeaders, texts.length === 1) };
  });
  const words = files.flatMap(
    ({ lines, form }) => (form.kind === "words" && lines.join(" ").match(WORD)) || [],
  );

  function variedLines({ lines, form }: (typeof files)[number]): string[] {
    switch (form.kind) {
      case "table": {
        const { header, separator, rows } = form.table;
        const others = files.flatMap((other) =>
          other.form !== form && other.form.kind === "table" && !isSameLayout(form.table, other.form.table)
            ? columnsOf(other.form.table.rows)
            : [],
        );
        const varied = rows.length > 1 ? random.shuffled(variedRows(form.table, others, random)) : rows;
        return [...(header === undefined ? [] : [header]), ...varied.map((row) => row.join(separator))];
      }
      case "graph":
        return renamedLines(form.graph, random);
      case "words":
        return lines.map((line, at) => (hasHeaders && at === 0 ? line : otherWords(line, words, random)));
      case "records":
        return otherRecords(lines, files.length === 1, random);
      case "fixed":
        return lines;
    }
  }

  return files.map((file) => {
    const varied = variedLines(file).values();
    return file.mark + file.all.map((line) => (isContent(line) ? varied.next().value : line)).join("\n");
  });
}

function formOf(lines: string[], hasHeader: boolean, isOnlyFile: boolean): Form {
  if (lines.some((line) => MARKUP.test(line) || line.split('"').length % 2 === 0)) return { kind: "fixed" };
  // Another file could say more about the nodes, by their old names.
  const graph = isOnlyFile && graphOf(lines);
  if (graph) return { kind: "graph", graph };
  const table = tableOf(lines, hasHeader);
  if (table) return { kind: "table", table };
  return {
    kind: lines.every((line) => line.split(" ").every((word) => PLAIN_WORD.test(word))) ? "words" : "records",
  };
}

/** Files under one header are parts of one table, and are not joined. */
function isSameLayout(one: Table, other: Table): boolean {
  return one.header !== undefined && one.header === other.header;
}

/** The words are the input's own, so a filter or a table in the job still finds those that it names. */
function otherWords(line: string, words: string[], random: Seeded): string {
  return line.replace(WORD, (word) => {
    const alike = [...new Set(words)].filter((other) => hasDigit(other) === hasDigit(word));
    return random.below(3) === 0 ? word : random.pick(alike);
  });
}

/** The first line may be a header. The rest only change places, unless the input shows that lines may repeat. */
function otherRecords(lines: string[], isOnlyFile: boolean, random: Seeded): string[] {
  const mayRepeat = isOnlyFile && new Set(lines).size < lines.length;
  const rest = lines.slice(1);
  return [...lines.slice(0, 1), ...(mayRepeat ? rest.map(() => random.pick(rest)) : random.shuffled(rest))];
}
