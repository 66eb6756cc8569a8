package referee;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** The keys at which {@code ranges} and {@code sampled-ranges} cut. */
final class Boundaries {
  private Boundaries() {}

  static List<WritableComparable<?>> of(Job job, Picks picks) throws Exception {
    JsonNode pick = picks.json.get("partitioner");
    if (pick.get("kind").asText().equals("sampled-ranges")) {
      return choose(sample(job, pick.path("records").asInt(1000)), job.getNumReduceTasks());
    }
    List<WritableComparable<?>> given = new ArrayList<>();
    for (JsonNode boundary : pick.path("boundaries")) {
      String[] fields = boundary.asText().split("\t", picks.key.types().size());
      given.add(picks.key.parse(List.of(fields), Bean.Key::new));
    }
    return given;
  }

  private static List<WritableComparable<?>> choose(List<WritableComparable<?>> keys, int reducers) {
    SortComparator order = new SortComparator();
    keys.sort(order::compare);
    List<WritableComparable<?>> chosen = new ArrayList<>();
    for (int i = 1; i < reducers && !keys.isEmpty(); i++) {
      WritableComparable<?> key = keys.get(i * keys.size() / reducers);
      if (chosen.isEmpty() || order.compare(chosen.get(chosen.size() - 1), key) != 0) {
        chosen.add(key);
      }
    }
    return chosen;
  }

  private static List<WritableComparable<?>> sample(Job job, int records) throws Exception {
    JobConf conf = new JobConf(job.getConfiguration());
    @SuppressWarnings("unchecked")
    var format = (InputFormat<Writable, Text>) ReflectionUtils.newInstance(job.getInputFormatClass(), conf);
    List<InputSplit> splits = new ArrayList<>(format.getSplits(job));
    // Task order, as JobSubmitter will number them.
    splits.sort((a, b) -> Long.compare(length(b), length(a)));

    List<WritableComparable<?>> keys = new ArrayList<>();
    TaskAttemptID attempt = new TaskAttemptID();
    for (InputSplit split : splits) {
      var task = new TaskAttemptContextImpl(conf, attempt);
      try (RecordReader<Writable, Text> reader = format.createRecordReader(split, task)) {
        var collector =
            new MapContextImpl<Writable, Text, Writable, Writable>(
                conf, attempt, reader, null, null, new TaskAttemptContextImpl.DummyReporter(), split) {
              @Override
              public void write(Writable key, Writable value) {
                keys.add((WritableComparable<?>) WritableUtils.clone(key, conf));
              }
            };
        var context = new WrappedMapper<Writable, Text, Writable, Writable>().getMapContext(collector);
        reader.initialize(split, context);
        PickedMapper mapper = new PickedMapper();
        int share = (records + splits.size() - 1) / splits.size();
        for (int read = 0; read < share && reader.nextKeyValue(); read++) {
          mapper.map(reader.getCurrentKey(), reader.getCurrentValue(), context);
        }
      }
    }
    return keys;
  }

  private static long length(InputSplit split) {
    try {
      return split.getLength();
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
