package referee;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Every kind of sort comparator. */
@SuppressWarnings("rawtypes")
public class SortComparator extends WritableComparator {
  private final JsonNode pick = Picks.current.json.path("sort");
  private final String kind = Picks.current.kind("sort", "natural");

  public SortComparator() {
    super(Picks.current.key.writableClass(Bean.Key.class).asSubclass(WritableComparable.class), true);
  }

  @Override
  public int compare(WritableComparable a, WritableComparable b) {
    boolean reversed = kind.equals("descending") || pick.path("descending").asBoolean();
    return reversed ? ascending(b, a) : ascending(a, b);
  }

  private int ascending(Object a, Object b) {
    return switch (kind) {
      case "natural", "descending" -> Shape.compare(a, b);
      case "fields" -> byFields((Bean) a, (Bean) b);
      case "numeric" -> numeric(a, b);
      case "ignore-case" -> a.toString().compareToIgnoreCase(b.toString());
      default -> throw Picks.unknown(kind);
    };
  }

  private int byFields(Bean a, Bean b) {
    for (JsonNode by : pick.get("by")) {
      int field = by.get("field").asInt();
      int order = Shape.compare(a.fields[field], b.fields[field]);
      if (order != 0) {
        return by.path("descending").asBoolean() ? -order : order;
      }
    }
    return 0;
  }

  private static int numeric(Object a, Object b) {
    Double x = numberOrNull(a);
    Double y = numberOrNull(b);
    if (x == null && y == null) {
      return Shape.compare(a, b);
    }
    return x == null ? 1 : y == null ? -1 : Double.compare(x, y);
  }

  private static Double numberOrNull(Object key) {
    try {
      return Double.valueOf(key.toString());
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }
}
