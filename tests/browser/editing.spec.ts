import { decodeWordCounts, digest, mapFolder, partsOf, recorded, spillsOf, tour } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

test("the tour is a finished job with two splits, several spills and two reducers", async ({ app }) => {
  await app.showDiagram();
  await expect(app.input).toHaveValue(tour.files["river.txt"] ?? "");
  await expect(app.flow.getByRole("button", { name: /^split \d/ })).toHaveCount(2);
  await expect(app.flow.getByRole("button", { name: /spill\d/ })).toHaveCount(
    spillsOf(tour.hadoop, 0).length + spillsOf(tour.hadoop, 1).length,
  );
  await expect(app.flow.getByRole("button", { name: /^reducer \d/ })).toHaveCount(2);
  expect(await app.partFiles()).toEqual(partsOf(tour.hadoop));
});

test.describe(() => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("pasted text, then each new pick, changes the spill and the part files as in Hadoop", async ({
    app,
    page,
  }) => {
    const spills = new Set<string>();
    async function expectResultOf(name: string): Promise<void> {
      const { hadoop } = recorded(name);
      await app.show("spills");
      const bytes = await app.fileBytes();
      expect(digest(bytes), name).toBe(hadoop.trace[`${mapFolder(0)}/spill0.out`]);
      expect(await app.fileRecords(), name).toEqual(decodeWordCounts(bytes));
      expect(await app.partFiles(), name).toEqual(partsOf(hadoop));
      spills.add(digest(bytes));
    }

    const text = String(recorded("pasted").files["river.txt"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.input.press("ControlOrMeta+a");
    await app.input.press("ControlOrMeta+v");
    await expectResultOf("pasted");

    await app.controls.select("Partitioner", "table");
    await app.controls.type("Row 0 text", "p");
    await expectResultOf("partitioned");

    await app.controls.select("Sort comparator", "descending");
    await expectResultOf("sorted");

    await app.controls.select("Combiner", "none");
    await expectResultOf("uncombined");
    expect(spills.size).toBe(4);
  });
});

test("a fields job is built with the controls alone", async ({ app }) => {
  const { job, files, hadoop } = recorded("sales");
  const { controls } = app;
  await app.input.fill(String(files["river.txt"]));
  await controls.select("Mapper", "fields");
  await controls.type("Separator", ",");
  await app.button("Add a key field").click();
  await controls.select("Value 0 source", "piece");
  await controls.type("Value 0 column", 2);
  await app.button("Add a value field").click();
  await controls.select("Value 1 type", "double");
  await controls.select("Line filter", "drop");
  expect(await app.partFiles()).toEqual(partsOf(hadoop));

  await controls.root.getByText("This job as job.json").click();
  const shown = JSON.parse(await controls.root.locator("pre").innerText());
  expect(shown).toMatchObject({ version: 1, mapper: { separator: ",", filter: job.mapper.filter } });
  expect(shown.mapper.value).toEqual([
    { column: 2, type: "int" },
    { column: 3, type: "double" },
  ]);
});

test("the job runs again as the user types, and the box keeps the focus", async ({ app }) => {
  const { files, hadoop } = recorded("pasted");
  const text = String(files["river.txt"]);
  await app.show("parts");
  await app.input.fill(text.slice(0, -20));
  await app.input.pressSequentially(text.slice(-20));
  await app.settle();
  await expect(app.input).toBeFocused();
  await expect(app.input).toHaveValue(text);
  expect(await app.partFiles()).toEqual(partsOf(hadoop));
});

test("a Hadoop property can be added and removed, and a box and its property are one", async ({ app }) => {
  const { hadoop } = await app.openLesson("spilled-records");
  const spills = spillsOf(hadoop, 0).length;
  await app.controls.type("Buffer size", "");
  await expect(app.controls.menu("Property name")).toHaveCount(0);
  await expect(app.tab("spills")).toHaveText("Spills 1");

  await app.controls.addProperty("shufflescope.sort.buffer.bytes", "320");
  await expect(app.controls.box("Buffer size")).toHaveValue("320");
  await expect(app.tab("spills")).toHaveText(`Spills ${spills}`);

  await app.button("Remove Hadoop properties 0").click();
  await expect(app.controls.box("Buffer size")).toHaveValue("");
  await expect(app.tab("spills")).toHaveText("Spills 1");
});
