import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;

/** Each attempt signs its output and its counters. It fails only after it has written them all. */
public class Retries extends Probe {
  public static class SigningMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String signature = "map attempt " + context.getTaskAttemptID().getId();
      context.getCounter("Probe", "Lines").increment(1);
      context.getCounter("Probe", "Lines of " + signature).increment(1);
      context.write(line, new Text(signature));
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      Failures.throwIfPlanned(context);
    }
  }

  public static class SigningReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      String signature = "reduce attempt " + context.getTaskAttemptID().getId();
      context.getCounter("Probe", "Keys").increment(1);
      context.getCounter("Probe", "Keys of " + signature).increment(1);
      List<String> sorted = new ArrayList<>();
      for (Text value : values) sorted.add(value.toString());
      Collections.sort(sorted);
      context.write(key, new Text(sorted + " " + signature));
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      Failures.throwIfPlanned(context);
    }
  }

  @Override
  protected void configure(Job job) {
    job.setMapperClass(SigningMapper.class);
    job.setReducerClass(SigningReducer.class);
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Retries(), args));
  }
}
