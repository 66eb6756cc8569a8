import { equal } from "node:assert/strict";
import { test } from "node:test";
import { page } from "./load.mjs";

const { EditorState, getIndentation, indentation, indentUnit, SKELETONS, translators } = page;

/** Each line that is not blank must get the indentation that it has. */
function keeps(doc) {
  const state = EditorState.create({ doc, extensions: [indentation, indentUnit.of("    ")] });
  for (let number = 1; number <= state.doc.lines; number++) {
    const { from, text } = state.doc.line(number);
    if (text) equal(getIndentation(state, from), text.search(/\S/), `line ${number}: ${text}`);
  }
}

test("the skeletons are indented as the editor would indent them", () => {
  for (const { source } of SKELETONS) keeps(source(translators.en));
});

test("bodies without braces, switches, lists, lambdas and comments", () => {
  keeps(`/**
 * A comment with a { in it.
 */
class A
        extends B
{
    enum Size {
        SMALL,
        LARGE;
        int weight;
    }
    int[][] table = {
        { 1, 2 },
        { 3, 4 },
    };
    @SuppressWarnings("{")
    void run() {
        for (int i = 0; i < 3; i++)
            if (i > 1 &&
                    i < 3) {
                go('{');
            } else
                stop();
        switch (size) {
            case 1:
                go();
                break;
            default:
                stop();
        }
        list.forEach(item -> {
            total = total
                    + item;
        });
        try (A a = open(); B b = open()) {
            go(
                    a,
                    b
            );
        } finally {
            stop();
        }
    }
}`);
});

test("a half-typed line does not shift the lines after it", () => {
  keeps(`class A {
    void run() {
        context.write(key, ;
        go();
        String open = "no end;
    }
    void next() {
        if (a) {
            go();`);
});

test("comments after an annotation", () => {
  keeps(`class A {
    @Override
    // Once for each line.
    void map() {}
    @Override // Once for each key.
    /* And no more. */
    @SuppressWarnings(")")
    void reduce() {}
    int sum = 1 // The rest follows.
            + 2;
}`);
});
