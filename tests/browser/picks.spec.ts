import type { Slot } from "../../web/wasm/engine.js";
import { SLOTS } from "./controls.ts";
import { type Job, partsOf, recorded, tour } from "./hadoop.ts";
import { kinds } from "./jobs.mjs";
import { expect, test } from "./playground.ts";

/** These write other types than the mapper's, whatever the mapper. */
const NEVER_COMBINERS = ["min-max-mean", "join"];
/** The kinds that have no job here. `formats.spec.ts` has those with binary files. */
const UNCOVERED: Partial<Record<Slot, string[]>> = {
  combiner: NEVER_COMBINERS,
  inputFormat: ["sequence-file"],
  outputFormat: ["sequence-file"],
};

for (const slot of Object.keys(SLOTS) as Slot[]) {
  test(`${SLOTS[slot][0]}: every kind, with its options edited, gives Hadoop's output`, async ({ app }) => {
    const covered = (kinds[slot] as Job[]).map((job) => job[slot]?.kind ?? "");
    const offered = await app.controls.kind(slot).getByRole("option").allInnerTexts();
    expect(offered.toSorted()).toEqual([...covered, ...(UNCOVERED[slot] ?? [])].sort());

    await app.pickFiles(recorded(`${slot} ${covered[0]}`).files);
    for (const kind of covered) {
      const { job, hadoop } = recorded(`${slot} ${kind}`);
      await app.controls.state(job);
      expect(await app.partFiles(), kind).toEqual(partsOf(hadoop));
    }
  });
}

test("looking at another kind keeps the options typed for this one", async ({ app }) => {
  await app.controls.select("Mapper", "regex");
  await app.controls.type("Pattern", "(r\\w+)");
  await app.controls.select("Mapper", "lines");
  await app.controls.select("Mapper", "regex");
  await expect(app.controls.box("Pattern")).toHaveValue("(r\\w+)");
});

test("a slot that the job does not use says so", async ({ app }) => {
  await app.controls.type("Reducers", 1);
  await expect(app.controls.kind("partitioner")).toHaveAccessibleDescription(/one reducer/);
  await app.controls.type("Reducers", 0);
  for (const slot of ["partitioner", "sort", "grouping", "combiner", "reducer"] as const)
    await expect(app.controls.kind(slot)).toHaveAccessibleDescription(/no reducers/);
});

const misfits: [what: string, slot: Slot, change: Partial<Job>, complaint: RegExp][] = [
  ["a sum of text", "reducer", { mapper: { kind: "identity" }, combiner: undefined }, /needs a number.*Text/],
  [
    "a broken regex",
    "mapper",
    { mapper: { kind: "words", filter: { kind: "keep", pattern: "(a" } } },
    /regex/,
  ],
  ["fields of a plain key", "sort", { sort: { kind: "fields", by: [{ field: 0 }] } }, /several fields.*Text/],
  ["a group by fields", "grouping", { grouping: { kind: "first-fields", count: 1 } }, /several fields/],
  [
    "too few boundaries",
    "partitioner",
    { partitioner: { kind: "ranges", boundaries: [] } },
    /2 reducers need 1/,
  ],
  ["half of a mean", "combiner", { combiner: { kind: "sum-and-count" } }, /mean\s+reducer/],
  ["a combiner of other types", "combiner", { combiner: { kind: "min-max-mean" } }, /types that the mapper/],
  [
    "a join without a tag",
    "combiner",
    { combiner: { kind: "join", left: "a" } },
    /tag|types that the mapper/,
  ],
  [
    "a path for a file name",
    "outputFormat",
    { outputFormat: { kind: "named-files", rules: [], default: "a/b" } },
    /a\/b\s+cannot name/,
  ],
];

test("a pick that cannot work is explained at its control, and the next edit runs again", async ({
  app,
  page,
}) => {
  for (const [what, slot, change, complaint] of misfits) {
    await test.step(what, async () => {
      await app.controls.state({ ...tour.job, ...change });
      await app.settle();
      await app.controls.expectComplaint(slot, complaint);
      await expect(page.locator("[aria-invalid=true]")).toHaveCount(1);
      await expect(app.alert).toContainText(SLOTS[slot][0]);

      await app.controls.state(tour.job);
      await expect(app.alert).toBeHidden();
      await expect(app.controls.kind(slot)).toHaveAttribute("aria-invalid", "false");
    });
  }
  expect(await app.partFiles()).toEqual(partsOf(tour.hadoop));
});

test("a bad size or property is explained beside it", async ({ app }) => {
  await app.controls.type("Reducers", "two");
  await expect(app.controls.box("Reducers")).toHaveAttribute("aria-invalid", "true");
  await expect(app.controls.root).toContainText(/mapreduce\.job\.reduces must be a whole number.*not two/);
  await app.controls.type("Reducers", 2);

  await app.controls.addProperty("mapreduce.map.sort.spill.percent", "1.5");
  await expect(app.controls.root).toContainText(/spill\.percent must be .*not 1\.5/);
  await app.controls.box("Property value").last().fill("0.8");
  expect(await app.partFiles()).toEqual(partsOf(tour.hadoop));
});

test("with a record delimiter, Splits marks the record that failed", async ({ app }) => {
  await app.pickFiles({ "people.txt": "ann 1\nage 36\n\nbob x\nage 41\n\ncy 3\nage 7\n\ndi 4\n" });
  await app.controls.state({
    ...tour.job,
    conf: { "textinputformat.record.delimiter": "\\n\\n" },
    mapper: { kind: "fields", key: [{ column: 1, type: "int" }], value: [{ constant: "1", type: "int" }] },
  } as Job);
  await app.show("splits");
  await expect(app.alert).toContainText("line 4");
  await expect(app.panel.locator(".failed")).toHaveText("2");

  await app.click(app.panel.getByRole("option").first());
  await expect(app.trail).toContainText("people.txt · record 1");
});
