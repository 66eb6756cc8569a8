import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class MapSideJoin {
  public static class OrderMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void setup(Context context)
        throws IOException, InterruptedException {
      // Called once in each map task, before its first line.
      // 每个 map 任务在读第一行之前调用一次。
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Gets the lines of the orders.
      // 处理订单的各行。
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "map-side-join");
    job.setJarByClass(MapSideJoin.class);
    job.setMapperClass(OrderMapper.class);
    // The menu is at args[0]. A job has one reducer unless you say otherwise.
    // 菜单的路径是 args[0]。如果不设置，作业默认有一个 reducer。
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[1]));
    FileOutputFormat.setOutputPath(job, new Path(args[2]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
