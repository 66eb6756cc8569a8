import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class PartitionByCity {
  public static class ParcelMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Write the depot and the grams.
      // 输出网点和克数。
    }
  }

  public static class CityPartitioner extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text depot, IntWritable grams, int partitions) {
      // Return the number of the reducer that should get this pair.
      // 返回应该接收这个键值对的 reducer 的编号。
      return 0;
    }
  }

  public static class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text depot, Iterable<IntWritable> parcels, Context context)
        throws IOException, InterruptedException {
      // Write the total.
      // 输出总克数。
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "partition-by-city");
    job.setJarByClass(PartitionByCity.class);
    job.setMapperClass(ParcelMapper.class);
    job.setReducerClass(SumReducer.class);
    // The job does not know of your partitioner yet, and has one reducer.
    // 作业还没有用上你的分区器，而且只有一个 reducer。
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
