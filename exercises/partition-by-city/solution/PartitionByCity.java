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
      String[] fields = line.toString().split(",");
      context.write(new Text(fields[0]), new IntWritable(Integer.parseInt(fields[1])));
    }
  }

  public static class CityPartitioner extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text depot, IntWritable grams, int partitions) {
      switch (depot.toString().substring(0, 2)) {
        case "BJ":
          return 0;
        case "SH":
          return 1;
        case "GZ":
          return 2;
        default:
          return 3;
      }
    }
  }

  public static class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text depot, Iterable<IntWritable> parcels, Context context)
        throws IOException, InterruptedException {
      int total = 0;
      for (IntWritable grams : parcels) {
        total += grams.get();
      }
      context.write(depot, new IntWritable(total));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "partition-by-city");
    job.setJarByClass(PartitionByCity.class);
    job.setMapperClass(ParcelMapper.class);
    job.setPartitionerClass(CityPartitioner.class);
    job.setReducerClass(SumReducer.class);
    job.setNumReduceTasks(4);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
