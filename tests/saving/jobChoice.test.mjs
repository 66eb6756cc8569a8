// The controls override the open job of a chain, so it must not change under the user.

import { equal } from "node:assert/strict";
import { test } from "node:test";
import { page } from "./load.mjs";

const sources = [];
const work = (...args) => ({ files: [], program: { sources, args } });
const ran = (count, ending) => ({ jobs: Array(count).fill({}), ending });
const WHOLE = ran(2, { kind: "exit", status: 0 });

test("the open job stays while the arguments are half typed", () => {
  const endings = [{ kind: "uncaught" }, { kind: "exit", status: 2 }];
  const halfDone = [ran(0, WHOLE.ending), ...endings.flatMap((ending) => [ran(0, ending), ran(1, ending)])];
  for (const report of halfDone) {
    for (const open of [0, 1]) {
      const choice = new page.JobChoice();
      choice.after(work("in", "tmp", "out"), WHOLE, 0);
      const meanwhile = choice.after(work("in", "tmp"), report, open);
      equal(choice.after(work("in", "tmp", "o"), WHOLE, meanwhile), open);
    }
  }
});

test("a job that the code no longer has is left, whatever the driver's exit status", () => {
  const choice = new page.JobChoice();
  choice.after(work(), WHOLE, 0);
  equal(choice.after({ files: [], program: { sources: [] } }, ran(1, { kind: "exit", status: 1 }), 1), 0);
});
