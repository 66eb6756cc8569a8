import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { page } from "./load.mjs";
import { RECORDED, run } from "./run.mjs";

const { en, zh } = page.translators;

for (const skeleton of page.SKELETONS.filter(({ name }) => name !== "blank")) {
  test(`${skeleton.name} writes what it wrote on Hadoop, and draws no advice`, (t) => {
    const { stderr, output } = run(t, skeleton.source(zh), skeleton);
    equal(output, RECORDED[skeleton.name]);
    doesNotMatch(stderr, /\b(warning|note)\b/i);
  });

  test(`${skeleton.name} is the same code in both languages, with each comment translated`, () => {
    const withoutComments = (t) => skeleton.source(t).replace(/\/\/.*/g, "");
    equal(withoutComments(en), withoutComments(zh));
    for (const comment of skeleton.source(zh).match(/\/\/.*/g)) match(comment, /\p{Script=Han}/u);
  });
}

test("a skeleton opens as the user's own work, and the work before it is kept", () => {
  const draft = new page.Draft();
  const store = { opener: { resume: (work) => draft.open(work) }, language: signal("zh") };
  const summary = ({ program, files, lesson }) => [
    program.sources[0].name,
    files.map(({ name }) => name),
    lesson,
  ];
  page.openSkeleton(store, "join");
  match(draft.program.value.sources[0].text, /客户编号/);
  page.openSkeleton(store, "blank");
  deepEqual(
    draft.workList.kept.value.map(({ work }) => summary(work)),
    [
      ["src/Main.java", ["in/input.txt"], undefined],
      ["src/JoinOrders.java", ["in/customers.txt", "in/orders.txt"], undefined],
    ],
  );
});
