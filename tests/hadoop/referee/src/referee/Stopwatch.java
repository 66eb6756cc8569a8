package referee;

import java.nio.file.Path;
import java.util.Arrays;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Runs one exported project on Hadoop as it comes, and prints the seconds that its driver took. */
public final class Stopwatch {
  private Stopwatch() {}

  /** The project, a scratch folder, and the driver's arguments. */
  public static void main(String[] args) throws Exception {
    JobLog.install();
    ClassLoader classes = new Javac().compile(Path.of(args[0]));
    Thread.currentThread().setContextClassLoader(classes);
    Tool driver = (Tool) classes.loadClass("example.Driver").getConstructor().newInstance();
    JobConf conf = new JobConf();
    conf.set("hadoop.tmp.dir", args[1]);
    conf.set("mapreduce.jobtracker.staging.root.dir", args[1] + "/staging");
    // By default the driver would notice the job's end up to a second late.
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 20);

    long start = System.nanoTime();
    int status = ToolRunner.run(conf, driver, Arrays.copyOfRange(args, 2, args.length));
    System.out.println((System.nanoTime() - start) / 1e9);
    System.exit(status);
  }
}
