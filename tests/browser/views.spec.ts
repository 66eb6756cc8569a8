// Views of programs that are not the plain word count, and Compare.

import { encodeLink } from "../../web/formats/link.ts";
import { expect, type Playground, test } from "./playground.ts";

const NEW_API = `import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;`;

async function openProgram(app: Playground, api: string, members: string): Promise<void> {
  const source = `import java.io.*; import java.util.*; import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*;
    ${api}
    public class Main { ${members} }`;
  const files = Object.entries({ "Main.java": source, "in/a.txt": "b\na\nb\n" });
  const workspace = {
    job: { version: 1 as const, sources: ["Main.java"] },
    files: new Map(files.map(([path, text]) => [path, new TextEncoder().encode(text)])),
  };
  await app.visit(`/#share=${await encodeLink(workspace, undefined, {})}`);
}

test("Compare shows a SequenceFile's records, and tells when only their order differs", async ({
  app,
  page,
}) => {
  await app.controls.select("Output format", "sequence-file");
  await app.show("compare");
  await app.click(app.button("Pin this run"));
  await expect(app.panel.getByRole("status")).toHaveText("The output is the same, byte for byte.");

  await app.controls.select("Sort comparator", "descending");
  await expect(app.panel.getByRole("status")).toContainText(
    "the same records in each file, but in another order",
  );
  await expect(page.getByRole("region", { name: "Now: part-r-00000" }).getByRole("mark").first()).toHaveText(
    /^\w+\s\d+$/,
  );

  await page.getByRole("radio", { name: "Edit as Java" }).click();
  await expect(app.panel.getByRole("row", { name: "Written as picks Java" })).toBeVisible();
  await expect(app.panel).not.toContainText("undefined");
});

test("a chain with splits of no file, its own partitioner and a cleanup is explained truly", async ({
  app,
}) => {
  await openProgram(
    app,
    NEW_API,
    `public static class Nothing extends InputSplit implements Writable {
      public long getLength() { return 0; } public String[] getLocations() { return new String[0]; }
      public void write(DataOutput out) {} public void readFields(DataInput in) {}
    }
    public static class Numbers extends InputFormat<LongWritable, Text> {
      public List<InputSplit> getSplits(JobContext job) { return List.of(new Nothing()); }
      public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return new RecordReader<LongWritable, Text>() {
          int read;
          public void initialize(InputSplit split, TaskAttemptContext task) {}
          public boolean nextKeyValue() { return ++read <= 3; }
          public LongWritable getCurrentKey() { return new LongWritable(read); }
          public Text getCurrentValue() { return new Text("x"); }
          public float getProgress() { return 0; }
          public void close() {}
        };
      }
    }
    public static class First extends Partitioner<Object, Object> {
      public int getPartition(Object key, Object value, int reducers) { return 0; }
    }
    public static class Ending extends Reducer<LongWritable, Text, LongWritable, Text> {
      protected void cleanup(Context context) throws IOException, InterruptedException {
        context.write(new LongWritable(0), new Text("total"));
      }
    }
    public static void main(String[] args) throws Exception {
      for (String output : List.of("first", "out")) {
        Job job = Job.getInstance();
        job.setInputFormatClass(Numbers.class); job.setPartitionerClass(First.class);
        job.setReducerClass(Ending.class); job.setNumReduceTasks(2);
        FileOutputFormat.setOutputPath(job, new Path(output));
        job.waitForCompletion(false);
      }
    }`,
  );
  for await (const stage of app.eachStage()) await expect(app.panel, stage).not.toBeEmpty();
  await app.pin();
  await expect(app.panel.getByRole("row", { name: "Map output records 6 6" })).toBeVisible();

  await app.show("splits");
  await expect(app.fact("Records read")).toHaveText("3");
  await expect(await app.why("Split size")).toContainText("getSplits of Main.Numbers");
  await app.press("Escape");

  await app.show("reduce");
  await app.click(app.panel.getByRole("option").first());
  await expect(await app.why("Partition")).toContainText("getPartition of Main.First returned 0");
  await app.press("Escape");
  await app.click(app.panel.getByRole("option", { name: "cleanup()" }));
  await expect(app.trail.getByRole("toolbar").getByRole("button")).toHaveText([
    /reducer 0 · cleanup\(\)/,
    /part-r-00000/,
  ]);
  await expect(app.trail).toContainText("not followed back to any input");
  await app.seek(Number(await app.timeline.getAttribute("max")) - 1);
  await expect(app.caption).toHaveText(
    "reducer 1 writes (0, total). It does so in cleanup(), after its last read.",
  );
});

test("the old API's splits have its own formula, also over a SequenceFile", async ({ app, page }) => {
  await openProgram(
    app,
    "import org.apache.hadoop.mapred.*;",
    `public static void main(String[] args) throws Exception {
      JobConf first = new JobConf(), second = new JobConf();
      first.setOutputFormat(SequenceFileOutputFormat.class);
      FileInputFormat.addInputPaths(first, "in"); FileOutputFormat.setOutputPath(first, new Path("between"));
      JobClient.runJob(first);
      second.setInputFormat(SequenceFileInputFormat.class);
      FileInputFormat.addInputPaths(second, "between"); FileOutputFormat.setOutputPath(second, new Path("out"));
      JobClient.runJob(second);
    }`,
  );
  await app.show("splits");
  expect(await app.rows(app.list("Records of part-00000"))).toHaveLength(3);
  await app.click(page.getByRole("radio", { name: /^Job 1/ }).last());
  await expect(app.fact("Split size")).toHaveText("6 B");
  await expect(await app.why("Split size")).toContainText("goalSize = totalSize / numSplits = 6 / 1 = 6");
});
