// From a record to its code, and through a call line by line.

import { expectAccessible } from "./axe.ts";
import { editor, printed, run, type } from "./java-tab.ts";
import { expect, type Playground, test } from "./playground.ts";

const BEST = `import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
public class Best {
  public static class M extends Mapper<Object, Text, Text, IntWritable> {
    protected void map(Object offset, Text line, Context context) throws java.io.IOException, InterruptedException {
      String[] cells = line.toString().split(" ");
      System.out.println("read " + cells[0]);
      context.write(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1])));
    }
  }
  public static class R extends Reducer<Text, IntWritable, Text, IntWritable> {
    protected void reduce(Text name, Iterable<IntWritable> marks, Context context) throws java.io.IOException, InterruptedException {
      List<IntWritable> kept = new ArrayList<>();
      for (IntWritable mark : marks) {
        kept.add(mark);
      }
      context.write(name, Collections.max(kept));
    }
  }
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(M.class);
    job.setReducerClass(R.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.waitForCompletion(true);
  }
}`;

const panel = ({ page }: Playground) => page.getByRole("region", { name: "Debugger" });
const statement = (app: Playground) => panel(app).locator(".statement code");
const locals = ({ page }: Playground) => page.getByRole("region", { name: "Local variables" });
const rowsOf = ({ page }: Playground, column: string) =>
  page.locator(`[data-column=${column}] [role=option]:not([data-kind=heading])`);

async function open(app: Playground, source = BEST, input = "mei 9\nada 5\nmei 9\n"): Promise<void> {
  await run(app);
  await app.input.fill(input);
  await type(app, source);
  await app.show("overview");
}

async function clickLineNumber({ page }: Playground, line: number): Promise<void> {
  await page.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).click();
}

test("a record leads to its write, and its call is stepped both ways", async ({ app, page }) => {
  await open(app);
  await expect(rowsOf(app, "map")).toHaveText(
    ["read mei", "mei9", "read ada", "ada5", "read mei", "mei9"].map((text) => new RegExp(`${text}$`)),
  );
  await app.click(rowsOf(app, "map").nth(3));
  await app.button("Go to the line that wrote it").click();
  await expect(statement(app)).toHaveText(/^context\.write\(new Text/);
  await expect(page.locator(".cm-stop")).toBeInViewport();
  await expect(page.locator(".cm-stop")).toHaveText(/context\.write\(new Text/);
  await expect(locals(app)).toContainText('line"ada 5"Textreused from the last call');
  await expect(panel(app).getByRole("listitem")).toHaveText(["printedread ada"]);
  await expectAccessible(app, "the debugger");

  await app.click(app.button("Step"));
  await expect(panel(app).getByRole("listitem")).toHaveText(["printedread ada", "wroteada5"]);
  for (let step = 0; step < 3; step++) await app.press("ArrowLeft");
  await expect(statement(app)).toHaveText(/^String\[\] cells/);
  await expect(locals(app)).not.toContainText("cells");
  await app.click(app.button("Next call"));
  await expect(locals(app)).toContainText("offset12");
  await app.click(app.button("Close the debugger"));
  await expect(rowsOf(app, "output")).toHaveCount(2);
});

test("breakpoints are lines or a key, and a reused value is shown as one object", async ({ app, page }) => {
  await open(app);
  await editor(app).press("Control+Home");
  await clickLineNumber(app, 19);
  // The breakpoint moves with its statement.
  await editor(app).press("Enter");
  await app.settle();
  await app.button("Debug").click();
  await expect(statement(app)).toHaveText("kept.add(mark);");
  await expect(locals(app)).toContainText('name"ada"');
  await app.click(app.button("Next breakpoint"));
  await app.click(app.button("Next breakpoint"));
  await expect(locals(app)).toContainText(/mark9IntWritable#\d+ the same object as kept\[0\]/);
  await app.click(app.button("Next breakpoint"));
  await expect(panel(app).getByRole("status")).toContainText("The program ends without such a stop");

  await app.click(app.button("Remove the breakpoint at Best.java:20"));
  await page.getByRole("textbox", { name: "Stop at the key" }).fill("nobody");
  await page.keyboard.press("Enter");
  await expect(panel(app).getByRole("status")).toHaveText("The program ends without such a stop.");
  await page.getByRole("textbox", { name: "Stop at the key" }).fill("ada");
  await app.click(app.button("Previous breakpoint"));
  await expect(statement(app)).toHaveText(/^context\.write\(name/);
  await expect(locals(app)).toContainText('name"ada"');

  // An edit runs the same call again.
  await app.input.fill("mei 9\nada 6\nmei 9\n");
  await expect(locals(app)).toContainText("6IntWritable");
  await app.openLesson("first-job");
  await expect(panel(app)).toBeHidden();
});

test("a failure opens where it was thrown, and a half-typed line keeps the last result", async ({
  app,
  page,
}) => {
  await open(app);
  await editor(app).press("Control+End");
  await page.keyboard.type(" class");
  await expect(app.alert).toContainText("does not compile");
  await expect(page.locator(".run[inert] [data-column=output] [data-kind=line]")).toHaveText([
    "ada\t5",
    "mei\t9",
  ]);

  await type(app, BEST);
  await app.input.fill("mei 9\nalone\n");
  await app.button("See the variables where it was thrown").click();
  await expect(locals(app)).toContainText('cellsString[]1 item0"alone"');
  await expect(panel(app)).toContainText("ArrayIndexOutOfBoundsException");
});

test("an endless loop can be stepped after Stop, and the console is not the last program's", async ({
  app,
}) => {
  await open(app);
  await expect(printed(app)).toContainText("read ada");
  await type(
    app,
    BEST.replace("String[] cells", "for (int turn = 0; turn >= 0; turn |= 1) {}\nString[] cells"),
  );
  await app.button("Stop").click();
  await expect(printed(app)).toBeHidden();
  await app.button("Debug").click();
  await expect(statement(app)).toHaveText(/^protected void map/);
  for (let step = 0; step < 3; step++) await app.click(app.button("Step"));
  await expect(locals(app)).toContainText("turn1");
});

test("the debugger sees the same random numbers as the run", async ({ app }) => {
  await open(
    app,
    BEST.replace(
      "String[] cells = line.toString()",
      'String drawn = "" + Math.random();\nString[] cells = (drawn + " 1")',
    ),
  );
  const row = app.panel.locator("[data-column=map] [data-kind=emitted]").nth(1);
  const drawn = (await row.innerText()).match(/0\.\d+/)?.[0];
  await app.click(row);
  await app.button("Go to the line that wrote it").click();
  await expect(locals(app)).toContainText(`drawn"${drawn}"`);
});

test("Back undoes Step between calls, and the debugger follows a rename and a shorter input", async ({
  app,
  page,
}) => {
  await open(app);
  await editor(app).press("Control+Home");
  await clickLineNumber(app, 12);
  await editor(app).press("Control+Home");
  for (let line = 1; line < 7; line++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  for (const _ of " {") await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("2");
  await app.settle();
  await app.button("Debug").click();
  await expect(statement(app)).toHaveText(/^context\.write\(new Text/);

  for (const name of ["Step", "Step", "Back"]) await app.click(app.button(name));
  await expect(panel(app)).toContainText("Returns at");
  await expect(locals(app)).toContainText("offset0");

  for (const _ of "123") await app.click(app.button("Next call"));
  await app.input.fill("");
  await app.input.fill("bo 1");
  await expect(locals(app)).toContainText('"bo');
  await expect(panel(app).getByRole("status")).toBeEmpty();
});

test("a fix is not left selected, and takes the breakpoints with it", async ({ app, page }) => {
  await open(app);
  await type(app, BEST.replace("import java.util.*;\n", ""));
  await editor(app).press("Control+Home");
  await clickLineNumber(app, 11);
  await app.click(app.button("Add the imports"));
  await page.keyboard.type(" ");
  await expect(rowsOf(app, "output")).toHaveCount(2);
  await app.settle();
  await app.button("Debug").click();
  await expect(statement(app)).toHaveText(/^context\.write\(new Text/);
});

test("what reduce writes is in view beside long values", async ({ app }) => {
  await open(app, BEST, `${"long".repeat(40)} 1\n`);
  await app.show("reduce");
  await expect(app.panel.locator(".written").last()).toBeInViewport();
});
