import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class SecondarySort {
  public static class SensorTime implements WritableComparable<SensorTime> {
    String sensor;
    int second;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(sensor);
      out.writeInt(second);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      sensor = in.readUTF();
      second = in.readInt();
    }

    @Override
    public int compareTo(SensorTime other) {
      // This decides the order of the keys.
      // 这个方法决定键的顺序。
      return 0;
    }
  }

  public static class ReadingMapper
      extends Mapper<LongWritable, Text, SensorTime, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Write one pair for each reading.
      // 每条读数输出一个键值对。
    }
  }

  public static class SeriesReducer extends Reducer<SensorTime, IntWritable, Text, Text> {
    @Override
    protected void reduce(SensorTime key, Iterable<IntWritable> levels, Context context)
        throws IOException, InterruptedException {
      // One call should get all the levels of one sensor, in time order.
      // 一次调用应当按时间顺序拿到一个传感器的全部水位。
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "secondary-sort");
    job.setJarByClass(SecondarySort.class);
    job.setMapperClass(ReadingMapper.class);
    job.setReducerClass(SeriesReducer.class);
    // Two more classes belong here.
    // 这里还需要设置两个类。
    job.setMapOutputKeyClass(SensorTime.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
