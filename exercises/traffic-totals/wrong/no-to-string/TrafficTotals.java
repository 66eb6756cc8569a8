// Has no toString, so the output gets the name of the class.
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
    long up;
    long down;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(up);
      out.writeLong(down);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      up = in.readLong();
      down = in.readLong();
    }
  }

  public static class VisitMapper extends Mapper<LongWritable, Text, Text, Traffic> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      Traffic visit = new Traffic();
      visit.up = Long.parseLong(fields[2]);
      visit.down = Long.parseLong(fields[3]);
      context.write(new Text(fields[0]), visit);
    }
  }

  public static class TotalReducer extends Reducer<Text, Traffic, Text, Traffic> {
    @Override
    protected void reduce(Text device, Iterable<Traffic> visits, Context context)
        throws IOException, InterruptedException {
      Traffic total = new Traffic();
      for (Traffic visit : visits) {
        total.up += visit.up;
        total.down += visit.down;
      }
      context.write(device, total);
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "traffic-totals");
    job.setJarByClass(TrafficTotals.class);
    job.setMapperClass(VisitMapper.class);
    job.setCombinerClass(TotalReducer.class);
    job.setReducerClass(TotalReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Traffic.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
