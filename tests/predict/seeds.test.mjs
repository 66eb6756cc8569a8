// A seed's input is another of the same form.

import { deepEqual, equal, match, notDeepEqual, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { page } from "./load.mjs";

const { variedTexts } = page;

const SEEDS = Array.from({ length: 40 }, (_, at) => `2024${100 + at}`);
const rowsOf = (text, separator) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => line.split(separator));
const setOf = (rows, column) => [...new Set(rows.map((row) => row[column]))].sort();

test("a name gives the same input however it is typed, and another name gives another", () => {
  const texts = ["the river runs down\nto the sea\n"];
  deepEqual(variedTexts(texts, "Li Lei 01"), variedTexts(texts, " lilei\u3000０１"));
  notDeepEqual(variedTexts(texts, "Li Lei 01"), variedTexts(texts, "Li Lei 02"));
  equal(new Set(SEEDS.map((seed) => variedTexts(texts, seed)[0])).size, SEEDS.length);
});

test("text keeps its shape and its own words", () => {
  for (const seed of SEEDS)
    match(
      variedTexts(["red fox, 12 hens.\n\n# kept\nred hen\n"], seed)[0].replace(/red|fox|hens?/g, "w"),
      /^w w, 12 w\.\n\n# kept\nw w\n$/,
    );
});

test("a table keeps its header, its ids and the range of its amounts", () => {
  const text =
    '\uFEFFid,name,phone,price\n1,"Li, Lei",13700000021,1.50\n2,Omar,13800000034,9.25\n3,Ada,13900000055,4.00\n';
  const prices = new Set();
  for (const seed of SEEDS) {
    const [header, ...lines] = variedTexts([text], seed)[0].trimEnd().split("\n");
    equal(header, "\uFEFFid,name,phone,price");
    const rows = lines.map((line) => /^(\d),("Li, Lei"|Omar|Ada),(\d{11}),(\d\.\d\d)$/.exec(line).slice(1));
    deepEqual(setOf(rows, 0), ["1", "2", "3"]);
    deepEqual(setOf(rows, 2), ["13700000021", "13800000034", "13900000055"]);
    ok(rows.every((row) => row[3] >= 1.5 && row[3] <= 9.25));
    for (const row of rows) prices.add(row[3]);
  }
  ok(prices.size > 50);
});

test("a join's keys stay in both tables, in whichever column they are", () => {
  const texts = [
    "pen\t5\t110\ntea\t70\t150\ncup\t31\t110\nink\t12\t190\n",
    "110\tmei\n150\tomar\n190\tada\n",
  ];
  for (const seed of SEEDS) {
    const [orders, people] = variedTexts(texts, seed).map((text) => rowsOf(text, "\t"));
    deepEqual(setOf(orders, 2), ["110", "150", "190"]);
    deepEqual(people.map(([id]) => id).sort(), ["110", "150", "190"]);
  }
});

test("a matrix keeps each cell once", () => {
  for (const seed of SEEDS) {
    const rows = rowsOf(variedTexts(["0 0 15\n0 1 27\n1 0 33\n1 1 48\n"], seed)[0], " ");
    deepEqual(rows.map(([row, column]) => row + column).sort(), ["00", "01", "10", "11"]);
  }
});

test("a family keeps its header and its shape, under other names", () => {
  const families = new Set();
  for (const seed of SEEDS) {
    const [text] = variedTexts(["child parent\nTom Lucy\nTom Jack\nLucy Mary\nJack Alice\n"], seed);
    const [header, ...rows] = rowsOf(text, " ");
    deepEqual(header, ["child", "parent"]);
    const lines = rows.flatMap(([child, parent]) => rows.filter(([it]) => it === parent).map(() => child));
    deepEqual(lines, [lines[0], lines[0]], "one child has two grandparents");
    families.add(String(rows.sort()));
  }
  ok(families.size > 20);
});

test("records that span lines are left alone", () => {
  for (const text of ['a,"one\ntwo"\nb,three\n', "<page>\n<id>1</id>\n<id>2</id>\n</page>\n", "", "one\n"])
    deepEqual(variedTexts([text], "mei"), [text]);
});

test("the patterns' inputs keep what their lessons are about", () => {
  const varied = (path, seed) =>
    page.variedTexts(
      [readFileSync(new URL(`../../examples/patterns/${path}`, import.meta.url), "utf8")],
      seed,
    )[0];
  const shapeOf = (graph) => graph.replace(/[A-G]/g, "N").split("\n").sort();
  for (const seed of ["mei", "omar", "李雷"]) {
    const graph = varied("iteration/in/graph.txt", seed);
    deepEqual(shapeOf(graph), shapeOf("A 0 B C\nB ? D\nC ? D E\nD ? F\nE ? A G\nF ? G\nG ?\n"));
    deepEqual(graph.match(/^\w/gm).sort(), [..."ABCDEFG"]);
    ok(varied("skew-and-salting/in/visits.txt", seed).match(/^home/gm).length >= 12, seed);
  }
});
