// The command line and the API give the same advice. tests/browser/same-advice.spec.ts adds the page.

import { deepEqual, doesNotMatch, match } from "node:assert/strict";
import { test } from "node:test";
import { runJob } from "shufflescope";
import { ADVISED_JOBS } from "./advised-jobs.mjs";
import { project } from "./project.mjs";

/** A failure has quoted its line already, so the command line's advice leaves that out. */
const withoutQuote = (text) => text.replace(/^in\/.*:\d+ \| .*\n/m, "");

for (const { name, job, input, codes } of ADVISED_JOBS) {
  test(`the same advice on ${name}`, async (t) => {
    const { advice } = await runJob(job, { "in/a.txt": input }).catch((error) => error);
    deepEqual(
      advice.map(({ code }) => code),
      codes,
    );
    const printed = project(t, job, input).run().stderr.trimEnd().split("\n\n").slice(1);
    deepEqual(
      printed.map((text) => withoutQuote(text.replaceAll("\n  ", "\n"))),
      advice.map(({ severity, message }) =>
        withoutQuote(`${severity === "warning" ? "Warning" : "Note"}: ${message}`),
      ),
    );
  });
}

const messageOf = async (wanted) => {
  const { job, input } = ADVISED_JOBS.find(({ name }) => name === wanted);
  return (await runJob(job, { "in/a.txt": input })).advice[0].message;
};

test("a sample's figures are called that", async () => {
  match(await messageOf("a large mean of means"), /^In a sample of the input: .*not those of the output/s);
});

test("a cast is not called a mean of means", async () => {
  const message = await messageOf("a mean that is cast");
  match(message, /casts its mean to a whole number/);
  doesNotMatch(message, /mean of means/);
});

test("a job that is refused has no advice", async () => {
  deepEqual((await runJob({ version: 1 }, {}).catch((error) => error)).advice, []);
});
