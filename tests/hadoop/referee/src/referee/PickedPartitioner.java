package referee;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Partitioner;

/** Every kind of partitioner but {@code hash}, which is Hadoop's own. */
public class PickedPartitioner extends Partitioner<WritableComparable<?>, Writable> {
  private final Picks picks = Picks.current;
  private final JsonNode pick = picks.json.get("partitioner");
  private final SortComparator order = new SortComparator();

  @Override
  public int getPartition(WritableComparable<?> key, Writable value, int reducers) {
    String kind = pick.get("kind").asText();
    return switch (kind) {
      case "hash-fields" -> (hashFields((Bean) key) & Integer.MAX_VALUE) % reducers;
      case "table" -> lookUp(key);
      case "ranges", "sampled-ranges" ->
          (int) picks.boundaries.stream().filter(edge -> order.compare(edge, key) <= 0).count();
      default -> throw Picks.unknown(kind);
    };
  }

  private int hashFields(Bean key) {
    int hash = 0;
    for (JsonNode field : pick.get("fields")) {
      hash = 31 * hash + key.fields[field.asInt()].hashCode();
    }
    return hash;
  }

  private int lookUp(Object key) {
    Object subject = pick.has("field") ? ((Bean) key).fields[pick.get("field").asInt()] : key;
    boolean whole = pick.path("match").asText("prefix").equals("whole");
    for (JsonNode row : pick.get("rows")) {
      String text = row.get("text").asText();
      if (whole ? subject.toString().equals(text) : subject.toString().startsWith(text)) {
        return row.get("partition").asInt();
      }
    }
    return pick.get("default").asInt();
  }
}
