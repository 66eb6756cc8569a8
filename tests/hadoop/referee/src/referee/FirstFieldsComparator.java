package referee;

import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** The {@code first-fields} grouping comparator. */
@SuppressWarnings("rawtypes")
public class FirstFieldsComparator extends WritableComparator {
  private final int count = Picks.current.json.get("grouping").get("count").asInt();

  public FirstFieldsComparator() {
    super(Bean.Key.class, true);
  }

  @Override
  public int compare(WritableComparable a, WritableComparable b) {
    return ((Bean) a).compareFirst(count, (Bean) b);
  }
}
