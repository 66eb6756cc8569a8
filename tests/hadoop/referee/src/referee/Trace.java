package referee;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Writes what a job did, in the layout of {@code shufflescope run --trace}. */
final class Trace {
  record Range(String file, long start, long length) {}

  record Failure(String type, String message, String thrownAt) {}

  static volatile Trace current;

  private final File jobFolder;
  private final File result;
  private final Map<Integer, List<Range>> splits = new ConcurrentSkipListMap<>();

  Trace(File jobFolder, File result) {
    this.jobFolder = jobFolder;
    this.result = result;
  }

  void split(int task, InputSplit split) {
    List<Range> ranges = new ArrayList<>();
    if (split instanceof FileSplit one) {
      ranges.add(range(one.getPath(), one.getStart(), one.getLength()));
    } else if (split instanceof CombineFileSplit many) {
      for (int i = 0; i < many.getNumPaths(); i++) {
        ranges.add(range(many.getPath(i), many.getOffset(i), many.getLength(i)));
      }
    }
    splits.put(task, ranges);
  }

  private Range range(Path file, long start, long length) {
    return new Range(jobFolder.toPath().relativize(local(file)).toString(), start, length);
  }

  void keep(int task, String name, Path file) throws IOException {
    Files.copy(local(file), taskFile(task, name).toPath());
  }

  void write(int task, String name, CharSequence text) throws IOException {
    Files.writeString(taskFile(task, name).toPath(), text);
  }

  void finish(Counters counters) throws IOException {
    Map<String, Map<String, Long>> groups = new TreeMap<>();
    for (CounterGroup group : counters) {
      for (Counter counter : group) {
        groups
            .computeIfAbsent(group.getDisplayName().trim(), name -> new TreeMap<>())
            .put(counter.getDisplayName().trim(), counter.getValue());
      }
    }
    writeJson("trace/job_0001/counters.json", groups);
    writeJson("trace/job_0001/splits.json", splits.values());
  }

  void fail(Throwable failure) throws IOException {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String place = cause.getStackTrace().length == 0 ? "" : cause.getStackTrace()[0].toString();
    writeJson("failure.json", new Failure(cause.getClass().getSimpleName(), cause.getMessage(), place));
  }

  private void writeJson(String name, Object value) throws IOException {
    new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(resultFile(name), value);
  }

  private File taskFile(int task, String name) throws IOException {
    return resultFile("trace/job_0001/m_%06d/%s".formatted(task, name));
  }

  private File resultFile(String name) throws IOException {
    File file = new File(result, name);
    Files.createDirectories(file.getParentFile().toPath());
    return file;
  }

  private static java.nio.file.Path local(Path file) {
    return java.nio.file.Path.of(file.toUri().getPath());
  }
}
