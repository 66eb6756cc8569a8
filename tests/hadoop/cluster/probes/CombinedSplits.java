import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.util.ToolRunner;

/**
 * Each map writes the chunks of its split. The order of the chunks and of the splits depends on
 * where the replicas are, so the mapper sorts the first and the shuffle sorts the second.
 */
public class CombinedSplits extends Probe {
  public static class ChunkMapper extends Mapper<LongWritable, Text, Text, Text> {
    private int lines;

    @Override
    protected void map(LongWritable offset, Text line, Context context) {
      lines++;
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      CombineFileSplit split = (CombineFileSplit) context.getInputSplit();
      Set<String> chunks = new TreeSet<>();
      for (int i = 0; i < split.getNumPaths(); i++) {
        chunks.add(split.getPath(i).getName() + ":" + split.getOffset(i) + "+" + split.getLength(i));
      }
      context.write(new Text(chunks.toString()), new Text(lines + " lines"));
    }
  }

  /** A split of a whole rack has hosts only if the rack has a name, and else is "other local". */
  @Override
  protected boolean hasRepeatableCounters() {
    return false;
  }

  @Override
  protected void configure(Job job) {
    job.setInputFormatClass(CombineTextInputFormat.class);
    job.setMapperClass(ChunkMapper.class);
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CombinedSplits(), args));
  }
}
