import { type Files, outputBytes, partsOf, recorded, tour } from "./hadoop.ts";
import { bytesOf } from "./jobs.mjs";
import { expect, type Playground, test } from "./playground.ts";

async function dropFiles({ page }: Playground, files: Files): Promise<void> {
  const contents = Object.entries(files).map(([name, content]) => ({ name, bytes: [...bytesOf(content)] }));
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const { name, bytes } of contents) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, contents);
  const invitation = page.getByText(/^Drop input files/);
  await page.getByRole("banner").dispatchEvent("dragover", { dataTransfer });
  await expect(invitation).toBeVisible();
  await page.getByRole("banner").dispatchEvent("drop", { dataTransfer });
  await expect(invitation).toBeHidden();
}

const fileChips = (app: Playground) =>
  app.page.getByRole("radiogroup", { name: "File to edit" }).getByRole("radio");

for (const way of ["picked", "dropped"]) {
  test(`${way} files keep their bytes: gzip, CRLF, mixed line ends, a BOM and invalid UTF-8`, async ({
    app,
  }) => {
    const { job, files, hadoop } = recorded("oddBytes");
    await app.controls.state(job);
    await (way === "picked" ? app.pickFiles(files) : dropFiles(app, files));
    await expect(fileChips(app)).toHaveText(Object.keys(files));
    expect(await app.unzippedOutput()).toEqual(outputBytes(hadoop));
  });
}

test("odd bytes can be seen, and a file that editing would change is locked", async ({ app }) => {
  await app.run(recorded("oddBytes"));
  await app.show("splits");
  const marks = { "dos.txt": "CR", "latin1.txt": "\\xE9", "marked.txt": "U+200B" };
  for (const [file, mark] of Object.entries(marks)) {
    await app.choose(file);
    const drawn = await app.panel
      .locator("[data-glyph]")
      .evaluateAll((glyphs) =>
        glyphs.flatMap((glyph) =>
          ["::before", "::after"].map((side) => getComputedStyle(glyph, side).content),
        ),
      );
    expect(drawn, file).toContain(JSON.stringify(mark));
  }
  for (const file of ["latin1.txt", "mixed.txt", "packed.txt.gz"]) {
    await fileChips(app).getByText(file).click();
    await expect(app.input, file).not.toBeEditable();
  }
});

test("a CRLF file stays CRLF when it is edited", async ({ app }) => {
  const { job, hadoop } = recorded("editedDos");
  await app.controls.state(job);
  await app.pickFiles({ "dos.txt": "one\r\ntwo\r\n" });
  await app.input.press("ControlOrMeta+End");
  await app.input.pressSequentially("three\nfour");
  expect(await app.partFiles()).toEqual(partsOf(hadoop));
});

test("files can be made, named and typed in, and a name that is taken is refused", async ({ app }) => {
  const { files, hadoop } = recorded("mendedNumber");
  await app.controls.state(recorded("mendedNumber").job);
  await app.showFileBar();
  await app.controls.type("File name", "a.txt");
  await app.input.fill(String(files["a.txt"]));
  await app.pick("File", "New file");
  await app.controls.type("File name", "a.txt");
  await expect(app.controls.box("File name")).toHaveAttribute("aria-invalid", "true");
  await app.controls.type("File name", "b.txt");
  await app.input.fill(String(files["b.txt"]));
  await expect(fileChips(app)).toHaveText(["a.txt", "b.txt"]);
  expect(await app.partFiles()).toEqual(partsOf(hadoop));
});

test("the zip and the single downloads hold the part files byte for byte", async ({ app }) => {
  const expected = outputBytes(tour.hadoop);
  expect(await app.unzippedOutput()).toEqual(expected);
  expect(await app.download(app.button("Download part-r-00001"))).toEqual({
    name: "part-r-00001",
    bytes: expected["part-r-00001"],
  });
});
