import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class MeanScore {
  public static class ScoreMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // The value is a Text, so it can hold more than one number.
      // 值的类型是 Text，所以里面可以放不止一个数。
    }
  }

  public static class ScoreCombiner extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text course, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      // Write the same kind of value that the mapper writes.
      // 输出的值要和 Mapper 输出的值格式相同。
    }
  }

  public static class MeanReducer extends Reducer<Text, Text, Text, DoubleWritable> {
    @Override
    protected void reduce(Text course, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      // Each value comes from the mapper or from the combiner.
      // 每个值可能直接来自 Mapper，也可能来自 Combiner。
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "mean-score");
    job.setJarByClass(MeanScore.class);
    job.setMapperClass(ScoreMapper.class);
    job.setCombinerClass(ScoreCombiner.class);
    job.setReducerClass(MeanReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Text.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(DoubleWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
