import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;

/** The driver of a probe. Its argument is a folder, in which the job reads "in" and writes "out". */
public abstract class Probe extends Configured implements Tool {
  protected Path folder;

  protected abstract void configure(Job job) throws IOException;

  protected boolean hasRepeatableCounters() {
    return true;
  }

  @Override
  public int run(String[] args) throws Exception {
    folder = new Path(args[0]);
    Job job = Job.getInstance(getConf(), getClass().getName());
    job.setJarByClass(getClass());
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(folder, "in"));
    FileOutputFormat.setOutputPath(job, new Path(folder, "out"));
    configure(job);

    boolean succeeded = job.waitForCompletion(true);
    Report.printEnd(job);
    if (hasRepeatableCounters()) Report.printCounters(job.getCounters());
    Report.printFiles(getConf(), folder);
    return succeeded ? 0 : 1;
  }
}
