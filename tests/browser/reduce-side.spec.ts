import { partsOf, tour } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

test("the reducers' fetches add up to Hadoop's shuffle counters", async ({ app }) => {
  const { hadoop } = await app.openLesson("fetch");
  const fetches: string[][] = [];
  for (const reducer of ["reducer 0", "reducer 1"]) {
    await app.choose(reducer);
    fetches.push(...(await app.rows(app.list("Copied segments"))));
  }
  expect(fetches).toHaveLength(Number(hadoop.counters["Shuffled Maps"]));
  expect(fetches.reduce((sum, row) => sum + Number.parseInt(row[2] ?? "", 10), 0)).toBe(
    hadoop.counters["Reduce shuffle bytes"],
  );
});

test("a segment of more than a quarter of the reducer's memory is fetched to disk", async ({ app }) => {
  await app.openLesson("reduce-memory");
  const places = async () => (await app.rows(app.list("Copied segments"))).map((row) => row.at(-1));
  expect(await places()).toEqual(["disk", ...Array(5).fill("memory")]);
  await app.controls.type("Property value", 3600);
  await app.settle();
  expect(await places()).toEqual(Array(6).fill("memory"));
});

test("each reduce call has a bracket round what it read, dropped and wrote", async ({ app }) => {
  const { hadoop } = await app.openLesson("custom-key-ties");
  const { counters, output } = hadoop;
  const calls = app.list("Calls of reducer 0");
  const rows = await app.rows(calls);
  expect(rows.filter((row) => row[2])).toHaveLength(Number(counters["Reduce input records"]));
  expect(
    rows.flatMap((row) => (row[3] ? `${row[3].replace(" null", "").replace(" ", "\t")}\n` : [])).join(""),
  ).toBe(output["part-r-00000"]);
  await expect(calls.getByRole("option", { name: "never read" })).toHaveCount(
    Number(counters["Reduce input records"]) - Number(counters["Reduce output records"]),
  );
  for (const end of ["opens", "closes"])
    await expect(calls.locator(`[data-${end}=true]`)).toHaveCount(Number(counters["Reduce input groups"]));
  await expect(app.fact("Groups")).toHaveText(String(counters["Reduce input groups"]));
});

test("an empty partition still has its part file", async ({ app }) => {
  const { hadoop } = await app.openLesson("phone-partitioner");
  await app.controls.type("Reducers", 6);
  expect(await app.partFiles()).toEqual({ ...partsOf(hadoop), "part-r-00005": "" });
  await expect(app.panel.getByRole("region", { name: "part-r-00005" })).toContainText("empty");
  await expect(app.fact("Files")).toHaveText("6 + _SUCCESS");
});

test("the counters are Hadoop's, under Hadoop's names", async ({ app }) => {
  await app.show("counters");
  const shown = await app.panel
    .getByRole("rowheader")
    .evaluateAll((names) =>
      names.map((name) => [name.textContent.trim(), Number(name.nextSibling?.textContent)]),
    );
  // The recording leaves out those that are 0.
  expect(Object.fromEntries(shown.filter(([, value]) => value !== 0))).toEqual(tour.hadoop.counters);
});
