package referee;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;

/** The field types of a key or value, which decide its Writable. */
record Shape(List<String> types) {
  static Shape of(String... types) {
    return new Shape(List.of(types));
  }

  static Shape of(JsonNode fields) {
    List<String> types = new ArrayList<>();
    fields.forEach(field -> types.add(field.path("type").asText("text")));
    return new Shape(types);
  }

  Class<?> writableClass(Class<? extends Bean> bean) {
    if (types.size() != 1) {
      return types.isEmpty() ? NullWritable.class : bean;
    }
    return wrap(parse(types.get(0), "0")).getClass();
  }

  /** The Writable for one text per field. */
  WritableComparable<?> parse(List<String> texts, Supplier<Bean> newBean) {
    Object[] fields = new Object[types.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = parse(types.get(i), texts.get(i));
    }
    return switch (fields.length) {
      case 0 -> NullWritable.get();
      case 1 -> wrap(fields[0]);
      default -> newBean.get().set(fields);
    };
  }

  private static Object parse(String type, String text) {
    return switch (type) {
      case "text" -> text;
      case "int" -> Integer.valueOf(text);
      case "long" -> Long.valueOf(text);
      case "double" -> Double.valueOf(text);
      default -> throw Picks.unknown(type);
    };
  }

  static WritableComparable<?> wrap(Object field) {
    if (field instanceof Integer number) {
      return new IntWritable(number);
    }
    if (field instanceof Long number) {
      return new LongWritable(number);
    }
    return field instanceof Double number ? new DoubleWritable(number) : new Text((String) field);
  }

  /** The number in a numeric Writable, or in a bean's field. */
  static Number number(Object value) {
    if (value instanceof IntWritable number) {
      return number.get();
    }
    if (value instanceof LongWritable number) {
      return number.get();
    }
    return value instanceof DoubleWritable number ? number.get() : (Number) value;
  }

  /** The natural order of two fields, or two Writables, of one type. */
  @SuppressWarnings("unchecked")
  static int compare(Object a, Object b) {
    return ((Comparable<Object>) a).compareTo(b);
  }
}
