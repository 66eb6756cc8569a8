// Recognizes lines that name each other, such as `child parent` or `A:B,C`, and swaps the names.

import type { Seeded } from "./seeded.ts";

const NAME = /[\p{L}\p{M}\p{N}_.-]+/gu;

const isNumber = (name: string) => !Number.isNaN(Number(name));

export interface Graph {
  header: string[];
  lines: string[];
  nodes: string[];
}

/** `undefined` unless the lines are edges, or lists of each node's neighbours. */
export function graphOf(all: string[]): Graph | undefined {
  const [first = [], ...rest] = all.map((line): string[] => line.match(NAME) ?? []);
  const hasHeader = !first.some((name) => rest.flat().includes(name));
  const rows = hasHeader ? rest : [first, ...rest];
  const heads = [...new Set(rows.flatMap((row) => row.slice(0, 1)))];
  const tails = rows.flatMap((row) => row.slice(1));
  const linked = tails.filter((name) => heads.includes(name)).length;
  const isEdges = rows.every((row) => row.length === 2) && 3 * linked >= tails.length;
  // With only spaces between them, the names could be the words of sentences, or the numbers of a matrix.
  const isPlainlyNodes =
    !heads.some(isNumber) && tails.every((name) => heads.includes(name) || isNumber(name));
  const isLists =
    heads.length === rows.length &&
    2 * linked > tails.length &&
    (isPlainlyNodes || all.some((line) => /[\t:,]/.test(line)));
  if (heads.length < 3 || !(isEdges || isLists)) return undefined;
  const start = hasHeader ? 1 : 0;
  return {
    header: all.slice(0, start),
    lines: all.slice(start),
    nodes: isEdges ? [...new Set(rows.flat())] : heads,
  };
}

/** The graph keeps its shape, so nobody becomes their own parent. */
export function renamedLines({ header, lines, nodes }: Graph, random: Seeded): string[] {
  const names = random.shuffled(nodes);
  const renamed = lines.map((line) => line.replace(NAME, (name) => names[nodes.indexOf(name)] ?? name));
  return [...header, ...random.shuffled(renamed)];
}
