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
      int bySensor = sensor.compareTo(other.sensor);
      return bySensor != 0 ? bySensor : Integer.compare(second, other.second);
    }

    @Override
    public int hashCode() {
      return 31 * sensor.hashCode() + second;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof SensorTime && compareTo((SensorTime) other) == 0;
    }
  }

  public static class ReadingMapper
      extends Mapper<LongWritable, Text, SensorTime, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      SensorTime key = new SensorTime();
      key.sensor = fields[0];
      key.second = Integer.parseInt(fields[1]);
      context.write(key, new IntWritable(Integer.parseInt(fields[2])));
    }
  }

  /** Sends all the readings of a sensor to one reducer. */
  public static class SensorPartitioner extends Partitioner<SensorTime, IntWritable> {
    @Override
    public int getPartition(SensorTime key, IntWritable level, int partitions) {
      return Math.floorMod(key.sensor.hashCode(), partitions);
    }
  }

  /** Gives all the readings of a sensor to one call of reduce. */
  public static class SensorGrouping extends WritableComparator {
    public SensorGrouping() {
      super(SensorTime.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return ((SensorTime) a).sensor.compareTo(((SensorTime) b).sensor);
    }
  }

  public static class SeriesReducer extends Reducer<SensorTime, IntWritable, Text, Text> {
    @Override
    protected void reduce(SensorTime key, Iterable<IntWritable> levels, Context context)
        throws IOException, InterruptedException {
      StringJoiner series = new StringJoiner(",");
      for (IntWritable level : levels) {
        series.add(level.toString());
      }
      context.write(new Text(key.sensor), new Text(series.toString()));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "secondary-sort");
    job.setJarByClass(SecondarySort.class);
    job.setMapperClass(ReadingMapper.class);
    job.setPartitionerClass(SensorPartitioner.class);
    job.setGroupingComparatorClass(SensorGrouping.class);
    job.setReducerClass(SeriesReducer.class);
    job.setMapOutputKeyClass(SensorTime.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
