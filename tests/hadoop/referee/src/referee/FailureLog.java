package referee;

import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Catches the exception that ended a job, which the local runner only logs. */
final class FailureLog extends Handler {
  private volatile Throwable failure;

  static FailureLog install() {
    LogManager.getLogManager().reset();
    FailureLog log = new FailureLog();
    Logger.getLogger("").setLevel(Level.WARNING);
    Logger.getLogger("").addHandler(log);
    return log;
  }

  void clear() {
    failure = new IllegalStateException("The job failed, and logged no cause");
  }

  Throwable failure() {
    // The runner marks the job as failed just before it logs why.
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getClass().getName().endsWith("LocalJobRunner$Job")) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
        }
      }
    }
    return failure;
  }

  @Override
  public void publish(LogRecord record) {
    if (record.getThrown() != null && record.getLoggerName().endsWith("LocalJobRunner")) {
      failure = record.getThrown();
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
