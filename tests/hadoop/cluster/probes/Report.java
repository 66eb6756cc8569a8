import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;

/** Prints what a driver can see once its job has ended, without anything that is left to chance. */
final class Report {
  private static final String JOB_GROUP = "org.apache.hadoop.mapreduce.JobCounter";
  private static final String TASK_GROUP = "org.apache.hadoop.mapreduce.TaskCounter";

  /** The other job counters measure time, or depend on where the replicas are. */
  private static final List<String> JOB_COUNTERS =
      Arrays.asList(
          "TOTAL_LAUNCHED_MAPS",
          "TOTAL_LAUNCHED_REDUCES",
          "NUM_FAILED_MAPS",
          "NUM_FAILED_REDUCES",
          "NUM_KILLED_MAPS",
          "NUM_KILLED_REDUCES",
          "OTHER_LOCAL_MAPS");

  /** These depend on the machine, or on the length of the NameNode's address. */
  private static final String MACHINE_COUNTERS = ".*(MILLIS|MEMORY|HEAP|SPLIT_RAW).*";

  private Report() {}

  static void printEnd(Job job) throws IOException, InterruptedException {
    JobStatus status = job.getStatus();
    System.out.println("job " + status.getState());
    if (status.getState() == JobStatus.State.SUCCEEDED) return;
    String jobNumber = job.getJobID().toString().substring("job_".length());
    for (String line : status.getFailureInfo().trim().split("\n")) {
      System.out.println("  " + line.replace(jobNumber, "JOB"));
    }
  }

  /** Prints those that are not 0, in the order of their names. */
  static void printCounters(Counters counters) {
    Map<String, Long> values = new TreeMap<>();
    for (CounterGroup group : counters) {
      String shortName = group.getName().substring(group.getName().lastIndexOf('.') + 1);
      for (Counter counter : group) {
        if (counter.getValue() != 0 && isRepeatable(group.getName(), counter.getName())) {
          values.put(shortName + " " + counter.getName(), counter.getValue());
        }
      }
    }
    values.forEach((name, value) -> System.out.println("counter " + name + "=" + value));
  }

  private static boolean isRepeatable(String group, String counter) {
    if (group.equals(JOB_GROUP)) return JOB_COUNTERS.contains(counter);
    if (group.equals(TASK_GROUP)) return !counter.matches(MACHINE_COUNTERS);
    return group.equals("Probe") || group.endsWith(".MultipleOutputs");
  }

  /** Prints everything in a probe's folder except its input. */
  static void printFiles(Configuration conf, Path folder) throws IOException {
    FileSystem fs = folder.getFileSystem(conf);
    for (FileStatus entry : fs.listStatus(folder)) {
      if (!entry.getPath().getName().equals("in")) printEntry(fs, entry, "");
    }
  }

  private static void printEntry(FileSystem fs, FileStatus entry, String parent)
      throws IOException {
    String name = parent + entry.getPath().getName();
    if (entry.isDirectory()) {
      System.out.println("folder " + name);
      for (FileStatus child : fs.listStatus(entry.getPath())) printEntry(fs, child, name + "/");
      return;
    }
    System.out.println("file " + name);
    try (BufferedReader reader =
        new BufferedReader(new InputStreamReader(fs.open(entry.getPath()), "UTF-8"))) {
      for (String line; (line = reader.readLine()) != null; ) System.out.println("  " + line);
    }
  }
}
