import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.ToolRunner;

/** Each attempt of the reducer writes to a named output, and to a subfolder of its own. */
public class NamedOutputs extends Probe {
  public static class NamingReducer extends Reducer<LongWritable, Text, Text, Text> {
    private MultipleOutputs<Text, Text> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void reduce(LongWritable offset, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      Text attempt = new Text("attempt-" + context.getTaskAttemptID().getId());
      for (Text line : lines) {
        outputs.write("named", line, attempt);
        outputs.write(line, attempt, attempt + "/lines");
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
      Failures.throwIfPlanned(context);
    }
  }

  @Override
  protected void configure(Job job) {
    job.setMapOutputKeyClass(LongWritable.class);
    job.setReducerClass(NamingReducer.class);
    MultipleOutputs.addNamedOutput(job, "named", TextOutputFormat.class, Text.class, Text.class);
    MultipleOutputs.setCountersEnabled(job, true);
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new NamedOutputs(), args));
  }
}
