import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ToolRunner;

/** Each attempt makes two files in its work folder: one with a fixed name, and one with its own. */
public class WorkFiles extends Probe {
  public static class WritingMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      Path work = FileOutputFormat.getWorkOutputPath(context);
      FileSystem fs = work.getFileSystem(context.getConfiguration());
      fs.create(new Path(work, "fixed"), false).close();
      fs.create(new Path(work, "attempt-" + context.getTaskAttemptID().getId()), false).close();
      Failures.throwIfPlanned(context);
    }
  }

  @Override
  protected void configure(Job job) {
    job.setMapperClass(WritingMapper.class);
    job.setNumReduceTasks(0);
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new WorkFiles(), args));
  }
}
