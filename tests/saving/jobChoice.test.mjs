// The controls override the open job of a chain, so it must not change under the user.

import { equal } from "node:assert/strict";
import { test } from "node:test";
import { page } from "./load.mjs";

const work = (args, jobs) => ({ files: [], program: { sources: [], args, jobs } });
const [TWO_JOBS, NO_JOB] = [{ jobs: [{}, {}] }, { jobs: [] }];

test("the open job stays while the arguments are half typed", () => {
  for (const open of [0, 1]) {
    const choice = new page.JobChoice();
    choice.after(work(["in", "out"]), TWO_JOBS, 0);
    const meanwhile = choice.after(work(["in"]), NO_JOB, open);
    equal(choice.after(work(["in", "o"]), TWO_JOBS, meanwhile), open);
  }
});

test("the first job opens if its own overrides may have kept it from starting", () => {
  const choice = new page.JobChoice();
  choice.after(work([]), TWO_JOBS, 0);
  equal(choice.after(work([], { 1: { classes: { combiner: "Gone" } } }), NO_JOB, 1), 0);
});
