import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class TrafficTotals {
  public static class Traffic implements Writable {
    // Add the fields. Hadoop needs a constructor with no parameters.
    // 在这里添加字段。Hadoop 需要一个无参构造方法。

    @Override
    public void write(DataOutput out) throws IOException {
      // Write each field.
      // 依次写出每个字段。
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      // Read each field back.
      // 依次读回每个字段。
    }

    @Override
    public String toString() {
      // Return the three numbers, with tabs between them.
      // 返回用制表符分隔的三个数。
      return "";
    }
  }

  public static class VisitMapper extends Mapper<LongWritable, Text, Text, Traffic> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Write the device, and the traffic of this visit.
      // 输出设备和这次访问的流量。
    }
  }

  public static class TotalReducer extends Reducer<Text, Traffic, Text, Traffic> {
    @Override
    protected void reduce(Text device, Iterable<Traffic> visits, Context context)
        throws IOException, InterruptedException {
      // Add up the visits.
      // 把各次访问的流量加起来。
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "traffic-totals");
    job.setJarByClass(TrafficTotals.class);
    job.setMapperClass(VisitMapper.class);
    job.setReducerClass(TotalReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Traffic.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
