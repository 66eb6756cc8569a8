package referee;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.LocalJobRunner;

/**
 * Finds each job's thread by its logging, and asks it for the counters. The client's log has them
 * only if the driver waits verbosely.
 */
final class JobRunners extends Handler {
  /** Held, because the JDK forgets the level of a logger that nobody refers to. */
  private static final Logger RUNNER = Logger.getLogger(LocalJobRunner.class.getName());

  private final CopyOnWriteArraySet<Thread> jobs = new CopyOnWriteArraySet<>();

  static JobRunners install() {
    JobRunners runners = new JobRunners();
    RUNNER.setLevel(Level.INFO);
    RUNNER.addHandler(runners);
    return runners;
  }

  /** For each job since the last call: its counters, by the display names of group and counter. */
  List<Map<String, Map<String, Long>>> takeCounters() throws ReflectiveOperationException {
    List<Map<String, Map<String, Long>>> all = new ArrayList<>();
    for (Thread job : jobs) {
      Method current = job.getClass().getMethod("getCurrentCounters");
      current.setAccessible(true);
      Map<String, Map<String, Long>> groups = new TreeMap<>();
      for (Counters.Group group : (Counters) current.invoke(job)) {
        Map<String, Long> values = new TreeMap<>();
        group.forEach(counter -> values.put(counter.getDisplayName(), counter.getValue()));
        groups.put(group.getDisplayName(), values);
      }
      all.add(groups);
    }
    jobs.clear();
    return all;
  }

  @Override
  public void publish(LogRecord record) {
    if (Thread.currentThread().getClass().getName().endsWith("LocalJobRunner$Job")) {
      jobs.add(Thread.currentThread());
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
