package referee;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** The {@code named-files} output format. Hadoop's own line writer words each record. */
public class NamedFilesOutputFormat extends TextOutputFormat<Object, Object> {
  private final JsonNode pick = Picks.current.json.get("outputFormat");
  private final String fallback = pick.get("default").asText();

  @Override
  public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext task) throws IOException {
    Map<String, OutputStream> files = create(task);
    byte[] terminator = pick.path("terminator").asText("\n").getBytes(StandardCharsets.UTF_8);
    var line = new ByteArrayOutputStream();
    return new LineRecordWriter<>(new DataOutputStream(line), pick.path("separator").asText("\t")) {
      @Override
      public synchronized void write(Object key, Object value) throws IOException {
        line.reset();
        super.write(key, value);
        if (line.size() > 0) {
          OutputStream file = files.get(fileFor(key.toString()));
          file.write(line.toByteArray(), 0, line.size() - 1);
          file.write(terminator);
        }
      }

      @Override
      public synchronized void close(TaskAttemptContext context) throws IOException {
        for (OutputStream file : files.values()) {
          file.close();
        }
      }
    };
  }

  private String fileFor(String key) {
    for (JsonNode rule : pick.path("rules")) {
      if (key.contains(rule.get("contains").asText())) {
        return rule.get("file").asText();
      }
    }
    return fallback;
  }

  private Map<String, OutputStream> create(TaskAttemptContext task) throws IOException {
    Set<String> names = new HashSet<>(pick.path("rules").findValuesAsText("file"));
    names.add(fallback);
    Path folder = getDefaultWorkFile(task, "").getParent();
    Map<String, OutputStream> files = new HashMap<>();
    for (String name : names) {
      Path path = new Path(folder, task.getNumReduceTasks() == 1 ? name : numbered(name, task));
      files.put(name, path.getFileSystem(task.getConfiguration()).create(path, false));
    }
    return files;
  }

  private static String numbered(String name, TaskAttemptContext task) {
    TaskID id = task.getTaskAttemptID().getTaskID();
    String number = "-%c-%05d".formatted(TaskID.getRepresentingCharacter(id.getTaskType()), id.getId());
    int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
    return name.substring(0, dot) + number + name.substring(dot);
  }
}
