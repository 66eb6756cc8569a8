import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Each map of the old API writes its split beside the offset of each line. */
public class OldSplits extends Configured implements Tool {
  public static class SplitMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, LongWritable> {
    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<Text, LongWritable> out, Reporter reporter)
        throws IOException {
      FileSplit split = (FileSplit) reporter.getInputSplit();
      String range = split.getPath().getName() + ":" + split.getStart() + "+" + split.getLength();
      out.collect(new Text(range), offset);
    }
  }

  @Override
  public int run(String[] args) throws IOException {
    Path folder = new Path(args[0]);
    JobConf job = new JobConf(getConf(), OldSplits.class);
    job.setMapperClass(SplitMapper.class);
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(job, new Path(folder, "in"));
    FileOutputFormat.setOutputPath(job, new Path(folder, "out"));
    JobClient.runJob(job);
    Report.printFiles(job, folder);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new OldSplits(), args));
  }
}
