import java.io.IOException;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;

/** Makes the first attempts of a task fail. */
final class Failures {
  private Failures() {}

  /** With {@code probe.fail.m1=2}, for example, this throws in attempts 0 and 1 of map 1. */
  static void throwIfPlanned(TaskAttemptContext context) throws IOException {
    TaskAttemptID attempt = context.getTaskAttemptID();
    String task = (attempt.getTaskType() == TaskType.MAP ? "m" : "r") + attempt.getTaskID().getId();
    if (attempt.getId() < context.getConfiguration().getInt("probe.fail." + task, 0)) {
      throw new IOException("Attempt " + attempt.getId() + " of " + task + " fails as planned");
    }
  }
}
