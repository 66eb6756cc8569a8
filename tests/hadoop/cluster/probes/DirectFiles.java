import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ToolRunner;

/** Each attempt writes straight to HDFS: one file with a fixed name, and one with its own. */
public class DirectFiles extends Probe {
  public static class WritingMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void run(Context context) throws IOException {
      Configuration conf = context.getConfiguration();
      Path side = new Path(conf.get("probe.side"));
      FileSystem fs = side.getFileSystem(conf);
      String attempt = "attempt-" + context.getTaskAttemptID().getId();
      try {
        write(fs.create(new Path(side, "fixed"), conf.getBoolean("probe.overwrite", true)), attempt);
      } catch (IOException refused) {
        write(fs.create(new Path(side, attempt)), refused.getClass().getName());
        throw refused;
      }
      write(fs.create(new Path(side, attempt)), "wrote the fixed file");
      Failures.throwIfPlanned(context);
    }

    private static void write(OutputStream file, String line) throws IOException {
      file.write((line + "\n").getBytes("UTF-8"));
      file.close();
    }
  }

  @Override
  protected void configure(Job job) {
    job.getConfiguration().set("probe.side", new Path(folder, "side").toString());
    job.setMapperClass(WritingMapper.class);
    job.setNumReduceTasks(0);
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new DirectFiles(), args));
  }
}
