package referee;

import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.apache.hadoop.mapreduce.Job;

/** A driver returns only a status. Its job's counters, or what failed it, are caught in the log. */
final class JobLog extends Handler {
  /** Held, because the JDK forgets the level of a logger that nobody refers to. */
  private static final Logger CLIENT = Logger.getLogger(Job.class.getName());

  private volatile Throwable failure;
  private volatile String counters;

  static JobLog install() {
    LogManager.getLogManager().reset();
    JobLog log = new JobLog();
    Logger.getLogger("").setLevel(Level.WARNING);
    Logger.getLogger("").addHandler(log);
    CLIENT.setLevel(Level.INFO);
    return log;
  }

  void clear() {
    failure = new IllegalStateException("The job failed, and logged no cause");
    counters = null;
  }

  /** The runner marks a job as ended before it logs why, and before it tidies up. */
  void awaitRunner() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getClass().getName().endsWith("LocalJobRunner$Job")) {
        thread.join();
      }
    }
  }

  Throwable failure() {
    return failure;
  }

  /** As {@code Counters.toString} words them. */
  String counters() {
    return counters;
  }

  @Override
  public void publish(LogRecord record) {
    if (record.getThrown() != null && record.getLoggerName().endsWith("LocalJobRunner")) {
      failure = record.getThrown();
    } else if (String.valueOf(record.getMessage()).startsWith("Counters: ")) {
      counters = record.getMessage();
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
