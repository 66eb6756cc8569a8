// Has no combiner, so every score goes through the shuffle.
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
  public static class Scores implements Writable {
    long sum;
    long count;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(sum);
      out.writeLong(count);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      sum = in.readLong();
      count = in.readLong();
    }

    static Scores addUp(Iterable<Scores> parts) {
      Scores total = new Scores();
      for (Scores part : parts) {
        total.sum += part.sum;
        total.count += part.count;
      }
      return total;
    }
  }

  public static class ScoreMapper extends Mapper<LongWritable, Text, Text, Scores> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      Scores one = new Scores();
      one.sum = Integer.parseInt(fields[2]);
      one.count = 1;
      context.write(new Text(fields[1]), one);
    }
  }

  public static class MeanReducer extends Reducer<Text, Scores, Text, DoubleWritable> {
    @Override
    protected void reduce(Text course, Iterable<Scores> parts, Context context)
        throws IOException, InterruptedException {
      Scores total = Scores.addUp(parts);
      context.write(course, new DoubleWritable((double) total.sum / total.count));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "mean-score");
    job.setJarByClass(MeanScore.class);
    job.setMapperClass(ScoreMapper.class);
    job.setReducerClass(MeanReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Scores.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(DoubleWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
