// Small Hadoop programs, for the command line to run.

const IMPORTS = `import java.io.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*; import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;`;

/** A class whose `main` is on line 4. */
export const program = (body, name = "Main", members = "") => `${IMPORTS}
public class ${name} { public static void main(String[] args) throws Exception {
${body} }
${members} }`;

/** A word count, as a statement. */
export const job = (input, output, more = "") =>
  `{
  Job job = Job.getInstance(new Configuration(), "count");
  job.setMapperClass(org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper.class);
  job.setReducerClass(org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer.class);
  job.setOutputKeyClass(Text.class); job.setOutputValueClass(IntWritable.class); ${more}
  FileInputFormat.addInputPaths(job, ${input}); FileOutputFormat.setOutputPath(job, new Path(${output}));
  if (!job.waitForCompletion(true)) System.exit(9); }`.replaceAll("\n", "");
