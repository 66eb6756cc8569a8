import java.io.IOException;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class TopN {
  public static class TopMapper extends Mapper<LongWritable, Text, NullWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Remember the best songs so far.
      // 记下目前为止最靠前的几首歌。
    }

    @Override
    protected void cleanup(Context context)
        throws IOException, InterruptedException {
      // Called once, after the last line of the split.
      // 读完切片的最后一行之后调用一次。
    }
  }

  public static class TopReducer extends Reducer<NullWritable, Text, Text, IntWritable> {
    @Override
    protected void reduce(NullWritable key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      // Choose among the songs of all the maps.
      // 从所有 map 送来的歌曲中再选一次。
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    // N is args[1]. How can the tasks learn it?
    // N 是 args[1]。怎样把它传给各个任务？
    Job job = Job.getInstance(conf, "top-n");
    job.setJarByClass(TopN.class);
    job.setMapperClass(TopMapper.class);
    job.setReducerClass(TopReducer.class);
    job.setMapOutputKeyClass(NullWritable.class);
    job.setMapOutputValueClass(Text.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[2]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
