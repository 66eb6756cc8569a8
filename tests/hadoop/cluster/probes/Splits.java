import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.util.ToolRunner;

/** Each map writes its split, and the offsets of the lines that it was given. */
public class Splits extends Probe {
  public static class SplitMapper extends Mapper<LongWritable, Text, Text, Text> {
    private final List<Long> offsets = new ArrayList<>();

    @Override
    protected void map(LongWritable offset, Text line, Context context) {
      offsets.add(offset.get());
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      FileSplit split = (FileSplit) context.getInputSplit();
      String range = split.getPath().getName() + ":" + split.getStart() + "+" + split.getLength();
      context.write(new Text(range), new Text(offsets.toString()));
    }
  }

  @Override
  protected void configure(Job job) {
    job.setMapperClass(SplitMapper.class);
    job.setNumReduceTasks(0);
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Splits(), args));
  }
}
