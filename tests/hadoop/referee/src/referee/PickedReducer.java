package referee;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Reducer;

/** Every kind of reducer and combiner. */
public class PickedReducer extends Reducer<Writable, Writable, Writable, Writable> {
  public static class Combiner extends PickedReducer {
    public Combiner() {
      super("combiner");
    }

    /** A combiner must write the mapper's types, so it casts a count or a mean. */
    @Override
    Writable result(Number number) {
      return switch (Picks.current.value.types().get(0)) {
        case "int" -> new IntWritable(number.intValue());
        case "long" -> new LongWritable(number.longValue());
        default -> new DoubleWritable(number.doubleValue());
      };
    }
  }

  private final JsonNode pick;
  private final String kind;
  private final Comparator<Writable> order = (a, b) -> Shape.compare(measure(a), measure(b));

  public PickedReducer() {
    this("reducer");
  }

  PickedReducer(String slot) {
    pick = Picks.current.json.get(slot);
    kind = pick.get("kind").asText();
  }

  Writable result(Number number) {
    return Shape.wrap(number);
  }

  @Override
  protected void reduce(Writable key, Iterable<Writable> values, Context context)
      throws IOException, InterruptedException {
    switch (kind) {
      case "identity" -> writeFirst(Integer.MAX_VALUE, key, values, context);
      case "first" -> writeFirst(pick.path("count").asInt(1), key, values, context);
      case "distinct" -> {
        Set<Writable> seen = new TreeSet<>(Shape::compare);
        for (Writable value : values) {
          if (seen.add(WritableUtils.clone(value, context.getConfiguration()))) {
            context.write(key, value);
          }
        }
      }
      default -> {
        List<Writable> group = new ArrayList<>();
        values.forEach(value -> group.add(WritableUtils.clone(value, context.getConfiguration())));
        for (Writable value : summarize(group)) {
          context.write(key, value);
        }
      }
    }
  }

  private void writeFirst(int count, Writable key, Iterable<Writable> values, Context context)
      throws IOException, InterruptedException {
    boolean swap = pick.path("swap").asBoolean();
    int written = 0;
    for (Writable value : values) {
      context.write(swap ? value : key, swap ? key : value);
      if (++written == count) {
        return;
      }
    }
  }

  private List<? extends Writable> summarize(List<Writable> group) {
    return switch (kind) {
      case "sum", "sum-and-count" -> List.of(sum(group));
      case "count" -> List.of(result(group.size()));
      case "mean" -> List.of(result(mean(group)));
      case "min" -> best(1, order, group);
      case "max" -> best(1, order.reversed(), group);
      case "top" -> {
        boolean ascending = pick.path("ascending").asBoolean();
        yield best(pick.path("count").asInt(3), ascending ? order : order.reversed(), group);
      }
      case "min-max-mean" ->
          List.of(
              new Text("min\t" + best(1, order, group).get(0)),
              new Text("max\t" + best(1, order.reversed(), group).get(0)),
              new Text("mean\t" + mean(group)));
      case "concat" -> {
        var joining = Collectors.joining(pick.path("separator").asText(","));
        yield List.of(new Text(group.stream().map(Writable::toString).collect(joining)));
      }
      case "join" -> join(group);
      default -> throw Picks.unknown(kind);
    };
  }

  private Object measure(Writable value) {
    return pick.has("field") ? ((Bean) value).fields[pick.get("field").asInt()] : value;
  }

  /** The sort is stable, so ties stay in order of arrival. */
  private static List<Writable> best(int count, Comparator<Writable> order, List<Writable> group) {
    return group.stream().sorted(order).limit(count).toList();
  }

  private static Writable sum(List<Writable> group) {
    if (!(group.get(0) instanceof Bean first)) {
      return Shape.wrap(add(group.stream().map(Shape::number).toList()));
    }
    Object[] sums = new Object[first.fields.length];
    for (int i = 0; i < sums.length; i++) {
      int field = i;
      sums[i] = add(group.stream().map(value -> (Number) ((Bean) value).fields[field]).toList());
    }
    return new Bean.Value().set(sums);
  }

  private static Number add(List<Number> numbers) {
    if (numbers.get(0) instanceof Integer) {
      return numbers.stream().mapToInt(Number::intValue).sum();
    }
    if (numbers.get(0) instanceof Long) {
      return numbers.stream().mapToLong(Number::longValue).sum();
    }
    return addDoubles(numbers);
  }

  /** A plain loop, since {@code DoubleStream.sum} compensates for rounding. */
  private static double addDoubles(List<Number> numbers) {
    double sum = 0;
    for (Number number : numbers) {
      sum += number.doubleValue();
    }
    return sum;
  }

  private double mean(List<Writable> group) {
    if (Picks.current.sumAndCount) {
      Object[] total = ((Bean) sum(group)).fields;
      return (Double) total[0] / (Long) total[1];
    }
    return addDoubles(group.stream().map(this::measure).map(Shape::number).toList()) / group.size();
  }

  private List<Text> join(List<Writable> group) {
    List<String> left = new ArrayList<>();
    List<String> right = new ArrayList<>();
    for (Writable value : group) {
      Bean bean = (Bean) value;
      boolean onLeft = ((String) bean.fields[0]).contains(pick.get("left").asText());
      (onLeft ? left : right).add(bean.joinFrom(1));
    }
    return left.stream().flatMap(l -> right.stream().map(r -> new Text(l + "\t" + r))).toList();
  }
}
