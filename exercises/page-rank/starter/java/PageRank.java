import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class PageRank {
  public static class ShareMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Gets an input line, or a line that the round before wrote.
      // 处理输入的一行，或者上一轮输出的一行。
    }
  }

  public static class RankReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      // The last round writes only the page and its rank.
      // 最后一轮只输出网页和 PR 值。
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    // This is one round. ROUNDS is args[1], and WORK is args[2].
    // 这里只有一轮。轮数是 args[1]，中间目录是 args[2]。
    Job job = Job.getInstance(conf, "page-rank");
    job.setJarByClass(PageRank.class);
    job.setMapperClass(ShareMapper.class);
    job.setReducerClass(RankReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[3]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
