import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;

/** The driver, each mapper, its combiner and each reducer say what they find in static fields. */
public class Statics extends Probe {
  private static final List<String> visitors = new ArrayList<>();
  private static String setByDriver = "initial";
  private static int linesMapped;

  /** Its initializer shows what the system property was when a JVM first used this class. */
  private static class Late {
    static final String PROPERTY = System.getProperty("probe.driver");
  }

  private static String visit(String visitor) {
    visitors.add(visitor);
    return ("visitors=" + visitors)
        + (" setByDriver=" + setByDriver)
        + (" linesMapped=" + linesMapped)
        + (" initializerSaw=" + Late.PROPERTY)
        + (" driverProperty=" + System.getProperty("probe.driver"))
        + (" mapperProperty=" + System.getProperty("probe.mapper"));
  }

  public static class CountingMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) {
      linesMapped++;
      System.setProperty("probe.mapper", "set");
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      String name = "map " + context.getTaskAttemptID().getTaskID().getId();
      context.write(new Text(name), new Text(visit(name)));
      Failures.throwIfPlanned(context);
    }
  }

  public static class VisitingCombiner extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      for (Text value : values) context.write(key, new Text(value + " | " + visit("combiner")));
    }
  }

  public static class VisitingReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      String name = "reduce " + context.getTaskAttemptID().getTaskID().getId();
      context.write(new Text(name), new Text(visit(name)));
    }
  }

  @Override
  protected void configure(Job job) {
    job.setMapperClass(CountingMapper.class);
    job.setCombinerClass(VisitingCombiner.class);
    job.setReducerClass(VisitingReducer.class);
    job.setNumReduceTasks(2);
  }

  public static void main(String[] args) throws Exception {
    setByDriver = "changed";
    System.setProperty("probe.driver", "set");
    System.out.println(visit("driver before"));
    int status = ToolRunner.run(new Statics(), args);
    System.out.println(visit("driver after"));
    System.exit(status);
  }
}
