package referee;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.task.reduce.TaskOrderShuffle;

/**
 * Runs job files on Hadoop's local runner, one after another.
 *
 * <p>Each line of standard input is a job file, a tab and a new folder. The folder gets {@code out}
 * and {@code trace}, or {@code failure.json}, and its name is then echoed to standard output.
 */
public final class Referee {
  private Referee() {}

  public static void main(String[] args) throws IOException {
    FailureLog log = FailureLog.install();
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String request; (request = requests.readLine()) != null; ) {
      String[] paths = request.split("\t");
      File jobFile = new File(paths[0]).getAbsoluteFile();
      File result = new File(paths[1]).getAbsoluteFile();
      File scratch = Files.createTempDirectory("referee").toFile();
      Trace.current = new Trace(jobFile.getParentFile(), result);
      log.clear();
      try {
        Job job = configure(jobFile, new File(result, "out"), scratch);
        if (job.waitForCompletion(false)) {
          Trace.current.finish(job.getCounters());
        } else {
          Trace.current.fail(log.failure());
        }
      } catch (Exception refusal) {
        Trace.current.fail(refusal);
      }
      // A cached file system would carry this job's block size into the next.
      FileSystem.closeAll();
      FileUtil.fullyDelete(scratch);
      System.out.println(paths[1]);
    }
    // Failed tasks leave threads behind.
    System.exit(0);
  }

  private static Job configure(File jobFile, File output, File scratch) throws Exception {
    JsonNode json = new ObjectMapper().readTree(jobFile);
    Configuration conf = repeatable(scratch);
    JsonNode format = json.path("outputFormat");
    if (format.has("separator")) {
      conf.set(TextOutputFormat.SEPARATOR, format.get("separator").asText());
    }
    json.path("conf").fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    if (conf.get(LockstepCollector.RING_BYTES) != null) {
      // The collector replaces this buffer, so spare Hadoop from zeroing 100 MiB for each map.
      conf.setInt("mapreduce.task.io.sort.mb", 1);
    }

    Job job = Job.getInstance(conf);
    Picks picks = new Picks(json, job.getNumReduceTasks());
    Picks.current = picks;
    for (JsonNode input : json.get("inputs")) {
      FileInputFormat.addInputPath(job, new Path(jobFile.getParent(), input.asText()));
    }
    FileOutputFormat.setOutputPath(job, new Path(output.getPath()));
    job.setInputFormatClass(inputFormat(picks.kind("inputFormat", "text")));
    job.setMapperClass(PickedMapper.class);
    job.setMapOutputKeyClass(picks.key.writableClass(Bean.Key.class));
    job.setMapOutputValueClass(picks.value.writableClass(Bean.Value.class));
    if (picks.kind("outputFormat", "text").equals("named-files")) {
      job.setOutputFormatClass(NamedFilesOutputFormat.class);
    }
    if (job.getNumReduceTasks() > 0) {
      configureShuffle(job, picks);
    }
    return job;
  }

  /** A pick left at its default sets nothing, so that Hadoop's own class does the work. */
  private static void configureShuffle(Job job, Picks picks) throws Exception {
    if (!picks.kind("sort", "natural").equals("natural")) {
      job.setSortComparatorClass(SortComparator.class);
    }
    if (picks.kind("grouping", "same-as-sort").equals("first-fields")) {
      job.setGroupingComparatorClass(FirstFieldsComparator.class);
    }
    if (!picks.kind("partitioner", "hash").equals("hash") && job.getNumReduceTasks() > 1) {
      job.setPartitionerClass(PickedPartitioner.class);
      picks.boundaries = Boundaries.of(job, picks);
    }
    if (!picks.kind("combiner", "none").equals("none")) {
      job.setCombinerClass(PickedReducer.Combiner.class);
    }
    if (picks.json.has("reducer")) {
      job.setReducerClass(PickedReducer.class);
    }
  }

  private static Configuration repeatable(File scratch) {
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", scratch.getPath());
    conf.set("mapreduce.jobtracker.staging.root.dir", new File(scratch, "staging").getPath());
    conf.setInt("mapreduce.client.completion.pollinterval", 5);
    conf.set("fs.file.impl", RefereeFileSystem.class.getName());
    conf.set("mapreduce.job.map.output.collector.class", LockstepCollector.class.getName());
    conf.set("mapreduce.job.reduce.shuffle.consumer.plugin.class", TaskOrderShuffle.class.getName());
    return conf;
  }

  private static Class<? extends InputFormat<?, ?>> inputFormat(String kind) {
    return switch (kind) {
      case "text" -> TextInputFormat.class;
      case "combine-text" -> CombineTextInputFormat.class;
      case "n-line" -> NLineInputFormat.class;
      case "key-value" -> KeyValueTextInputFormat.class;
      default -> throw Picks.unknown(kind);
    };
  }
}
