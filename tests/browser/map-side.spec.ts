import { crc32 } from "node:zlib";
import { decodeWordCounts, digest, mapFolder, partsOf, spillsOf, tour } from "./hadoop.ts";
import { expect, test } from "./playground.ts";

test("the splits are Hadoop's, in task order, with the chunks of a combined one", async ({ app }) => {
  for (const name of ["split-size", "combine-small-files"]) {
    const { hadoop } = await app.openLesson(name);
    const rows = await app.rows(app.list("All splits, in task order"));
    expect(rows.map((row) => row.at(-1))).toEqual(
      hadoop.splits.map((chunks) =>
        chunks.map(({ file, start, length }) => `${file.slice("in/".length)}:${start}+${length}`).join(", "),
      ),
    );
  }
});

test("the splits view shows who reads each line, the bytes read past a cut, and the blocks", async ({
  app,
}) => {
  const { hadoop, files } = await app.openLesson("cut-lines");
  // This job writes each line with its offset, to the part file of the map that read it.
  const read = Object.values(partsOf(hadoop)).flatMap((part, map) =>
    [...part.matchAll(/(\d+)\t(.*\n)/g)].map(([, offset, line]) => [offset, `map ${map}`, line]),
  );
  const rows = await app.rows(app.list("Lines of lines.txt"));
  expect(rows.map((row) => row.slice(1))).toEqual(read);
  const overread = files["lines.txt"]?.slice(hadoop.splits[1]?.[0]?.start, Number(read.at(-1)?.[0]));
  expect(await app.panel.getByTitle(/^map 1 skips/).allTextContents()).toEqual([overread]);

  await app.openLesson("blocks-and-splits");
  await expect(app.panel.getByText(/^block \d/)).toHaveCount(2);
});

test("a map lists its pairs in order, each with the partition that Hadoop gave it", async ({ app }) => {
  const { hadoop, files } = await app.openLesson("hash-partitioner");
  const parts = Object.values(partsOf(hadoop));
  const words = files["words.txt"]?.match(/\S+/g) ?? [];
  const rows = await app.rows(app.list("Output of map 0"));
  expect(rows.map((row) => row.slice(1, 4))).toEqual(
    words.map((word) => [`P${parts.findIndex((part) => part.includes(`${word}\t`))}`, word, "1"]),
  );
  await expect(app.fact("Pairs out")).toHaveText(String(hadoop.counters["Map output records"]));
});

for (const name of ["ring-buffer", "shuffle-tour"]) {
  test(`the ring's pointers in ${name} equal Hadoop's after every record`, async ({ app, page }) => {
    const { hadoop } = name === tour.name ? tour : await app.openLesson(name);
    const logs = hadoop.splits.map(() => "equator\tbufindex\tkvindex\tbufvoid\tnumSpills\n");
    await app.panel.getByText("Hadoop's pointers").click();
    await app.timeline.focus();
    await app.press("Home");
    const steps = Number(await app.timeline.getAttribute("max"));
    for (let step = 0, seen = 0; seen < Number(hadoop.counters["Map output records"]); step++) {
      expect(step).toBeLessThan(steps);
      const [caption, ring] = await page.evaluate(() =>
        // biome-ignore lint/performance/useDomNodeTextContent: the cells of a table are apart only in the rendered text
        [".caption", "[role=tabpanel]"].map((part) => document.querySelector<HTMLElement>(part)?.innerText),
      );
      const map = caption?.match(/^map (\d) emits/)?.[1];
      if (map) {
        const pointers = ["equator", "bufindex", "kvindex", "bufvoid"].map(
          (pointer) => [...(ring?.matchAll(new RegExp(`${pointer}\\s+(\\d+)`, "g")) ?? [])].at(-1)?.[1],
        );
        // The spill that the ring is filling for is numbered by those before it.
        logs[Number(map)] += `${[...pointers, ring?.match(/spill(\d+)\.out/)?.[1]].join("\t")}\n`;
        seen++;
      }
      await app.press("ArrowRight");
    }
    for (const [map, log] of logs.entries())
      expect(digest(log), log).toBe(hadoop.trace[`${mapFolder(map)}/ring.tsv`]);
  });
}

test("the sort moves the descriptors into the spill's order, and leaves the data", async ({ app, page }) => {
  const { hadoop } = await app.openLesson("spill-sort");
  const spill = await app.fileBytes();
  expect(digest(spill)).toBe(hadoop.trace["m_000000/spill0.out"]);

  const descriptors = () =>
    page
      .getByRole("toolbar", { name: "Descriptors" })
      .getByRole("button")
      .evaluateAll((rows) =>
        rows
          .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
          .map((row) =>
            [...row.querySelectorAll(".partition-tag, .figure, .field")].map((cell) => cell.textContent),
          ),
      );
  // At rest, the ring is shown as it was just before its first spill.
  await app.show("ring");
  const before = await descriptors();
  await app.seek(0);
  await app.stepTo(/sorts \d+ descriptors/);
  const after = await descriptors();
  expect(after).not.toEqual(before);
  expect(after.toSorted()).toEqual(before.toSorted());
  expect(after.map((row) => [row[1], ...row.slice(-2)])).toEqual(decodeWordCounts(spill));
});

test("every spill and merged file shows Hadoop's bytes, and the records in them", async ({ app }) => {
  const { hadoop } = tour;
  async function expectFile(path: string): Promise<void> {
    const bytes = await app.fileBytes();
    expect(digest(bytes), path).toBe(hadoop.trace[path]);
    expect(await app.fileRecords(), path).toEqual(decodeWordCounts(bytes));
    await expect(app.fact(path.endsWith("file.out") ? "file.out" : "Size")).toHaveText(`${bytes.length} B`);
  }
  for (const map of hadoop.splits.keys()) {
    await app.show("spills");
    await app.choose(`map ${map}`);
    for (const spill of spillsOf(hadoop, map)) {
      await app.choose(spill);
      await expectFile(`${mapFolder(map)}/${spill}`);
    }
    await app.show("merge");
    await expectFile(`${mapFolder(map)}/file.out`);
  }
});

test("the index shows the longs of Hadoop's file.out.index", async ({ app }) => {
  await app.show("merge");
  await app.choose("Index");
  const longs = (await app.rows(app.list("Index of file.out"))).flatMap((row) => row.slice(1));
  const written = (values: (string | number)[]) =>
    Buffer.from(new BigInt64Array(values.map(BigInt)).buffer).swap64();
  const file = written([...longs, crc32(written(longs))]);
  expect(digest(file)).toBe(tour.hadoop.trace["m_000000/file.out.index"]);
});

test("a spill shows what the combiner read and wrote", async ({ app }) => {
  const { hadoop } = await app.openLesson("combiner");
  const [read, written] = [
    hadoop.counters["Combine input records"],
    hadoop.counters["Combine output records"],
  ];
  await expect(app.fact("Combiner")).toHaveText(`${read} → ${written}`);
  await app.choose("Before and after the combiner");
  const rows = await app.rows(app.list("Calls of the combiner"));
  expect(rows.filter((row) => row[2])).toHaveLength(Number(read));
  // With one spill, the combiner's sums are the job's.
  expect(rows.flatMap((row) => (row[3] ? `${row[3].replace(" ", "\t")}\n` : [])).join("")).toBe(
    hadoop.output["part-r-00000"],
  );
});

test("the merge tree holds every spill once, in passes no wider than the sort factor", async ({
  app,
  page,
}) => {
  const { hadoop, job } = await app.openLesson("multi-pass-merge");
  const tree = page.getByRole("region", { name: "Merge passes" });
  const leaves = await tree.getByRole("button", { name: /^spill/ }).allInnerTexts();
  expect(leaves.map((leaf) => leaf.split(/\s/)[0]).sort()).toEqual(spillsOf(hadoop, 0));

  // Hadoop's first pass takes just enough of the 6 for the later ones to be full.
  const factor = job.conf?.["mapreduce.task.io.sort.factor"];
  const widths = await tree
    .getByRole("list")
    .evaluateAll((passes) => passes.map((pass) => pass.children.length));
  expect(widths.sort()).toEqual([2, factor, factor]);
  await expect(app.fact("Passes")).toHaveText("3");

  await tree.getByRole("button", { name: "spill4.out" }).click();
  await expect(app.tab("spills")).toHaveAttribute("aria-selected", "true");
  expect(digest(await app.fileBytes())).toBe(hadoop.trace["m_000000/spill4.out"]);
});
