package referee;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.task.reduce.TaskOrderShuffle;
import org.apache.hadoop.streaming.StreamJob;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * Runs exported projects and streaming jobs on Hadoop's local runner, one after another.
 *
 * <p>Each line of standard input is a request in JSON. Its answer is a line of standard output: a
 * {@link Failure}, or {@code null}.
 */
public final class Referee {
  @JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION)
  @JsonSubTypes({
    @JsonSubTypes.Type(Run.class),
    @JsonSubTypes.Type(Stream.class),
    @JsonSubTypes.Type(Unpack.class)
  })
  interface Request {}

  /** Gives {@code args} to the project's driver. Splits name files from {@code jobFolder}. */
  record Run(File project, String[] args, File jobFolder, File trace) implements Request {}

  /** The words after {@code mapred streaming}. The job's files are in the working folder. */
  record Stream(String[] streaming, File trace) implements Request {}

  /** See {@link Unpacker}. */
  record Unpack(File unpack, String mapOutputCodec) implements Request {}

  /** Describes the first cause. {@code wrappers} has the messages of the exceptions around it. */
  record Failure(String type, String message, String thrownAt, List<String> wrappers) {
    static Failure of(Throwable thrown) {
      Throwable cause = thrown;
      List<String> wrappers = new ArrayList<>();
      while (cause.getCause() != null) {
        wrappers.add(cause.getMessage());
        cause = cause.getCause();
      }
      StackTraceElement[] stack = cause.getStackTrace();
      String place = stack.length == 0 ? "" : stack[0].toString();
      return new Failure(cause.getClass().getSimpleName(), cause.getMessage(), place, wrappers);
    }
  }

  private final JobLog log = JobLog.install();
  private final Javac javac = new Javac();
  /** Those of the latest job. A SequenceFile's reader needs the beans among them. */
  private ClassLoader classes = Referee.class.getClassLoader();

  private Referee() {}

  public static void main(String[] args) throws Exception {
    Referee referee = new Referee();
    ObjectMapper json = new ObjectMapper();
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      System.out.println(json.writeValueAsString(referee.answer(json.readValue(line, Request.class))));
    }
    // Failed tasks leave threads behind.
    System.exit(0);
  }

  private Failure answer(Request request) throws Exception {
    File scratch = Files.createTempDirectory("referee").toFile();
    try {
      if (request instanceof Unpack unpack) {
        new Unpacker(unpack.unpack().toPath(), classes).unpack(unpack.mapOutputCodec());
        return null;
      }
      if (request instanceof Stream stream) {
        Trace.current = new Trace(new File("").getAbsoluteFile(), stream.trace());
        return run(new StreamJob(), stream.streaming(), scratch);
      }
      return run((Run) request, scratch);
    } catch (Exception refusal) {
      return Failure.of(refusal);
    } finally {
      Thread.currentThread().setContextClassLoader(Referee.class.getClassLoader());
      // A cached file system would carry this job's block size into the next.
      FileSystem.closeAll();
      FileUtil.fullyDelete(scratch);
    }
  }

  private Failure run(Run run, File scratch) throws Exception {
    Trace.current = new Trace(run.jobFolder(), run.trace());
    classes = javac.compile(run.project().toPath());
    // The runner's threads inherit this, and find the job's classes through it.
    Thread.currentThread().setContextClassLoader(classes);
    Tool driver = (Tool) classes.loadClass("example.Driver").getConstructor().newInstance();
    return run(driver, run.args(), scratch);
  }

  private Failure run(Tool driver, String[] args, File scratch) throws Exception {
    log.clear();
    int status = ToolRunner.run(repeatable(new JobConf(), scratch), driver, args);
    log.awaitRunner();
    if (status != 0) {
      return Failure.of(log.failure());
    }
    Trace.current.finish(log.counters());
    return null;
  }

  static <C extends Configuration> C repeatable(C conf, File scratch) {
    conf.set("hadoop.tmp.dir", scratch.getPath());
    conf.set("mapreduce.jobtracker.staging.root.dir", new File(scratch, "staging").getPath());
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 5);
    conf.setInt("mapreduce.client.completion.pollinterval", 5);
    conf.set("fs.file.impl", RefereeFileSystem.class.getName());
    conf.set("mapreduce.job.map.output.collector.class", LockstepCollector.class.getName());
    conf.set("mapreduce.job.reduce.shuffle.consumer.plugin.class", TaskOrderShuffle.class.getName());
    return conf;
  }
}
