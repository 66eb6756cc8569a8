package referee;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.hadoop.io.WritableComparable;

/** A key or value of several fields, each a String, Integer, Long or Double. */
public abstract class Bean implements WritableComparable<Bean> {
  public static final class Key extends Bean {
    @Override
    Shape shape() {
      return Picks.current.key;
    }
  }

  public static final class Value extends Bean {
    @Override
    Shape shape() {
      return Picks.current.value;
    }
  }

  Object[] fields;

  abstract Shape shape();

  Bean set(Object... values) {
    fields = values;
    return this;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    for (Object field : fields) {
      if (field instanceof String text) {
        out.writeUTF(text);
      } else if (field instanceof Integer number) {
        out.writeInt(number);
      } else if (field instanceof Long number) {
        out.writeLong(number);
      } else {
        out.writeDouble((Double) field);
      }
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    fields = new Object[shape().types().size()];
    for (int i = 0; i < fields.length; i++) {
      switch (shape().types().get(i)) {
        case "text" -> fields[i] = in.readUTF();
        case "int" -> fields[i] = in.readInt();
        case "long" -> fields[i] = in.readLong();
        default -> fields[i] = in.readDouble();
      }
    }
  }

  int compareFirst(int count, Bean other) {
    return Arrays.compare(fields, 0, count, other.fields, 0, count, Shape::compare);
  }

  /** The fields from {@code first} on, joined by tabs. */
  String joinFrom(int first) {
    return Arrays.stream(fields).skip(first).map(String::valueOf).collect(Collectors.joining("\t"));
  }

  @Override
  public int compareTo(Bean other) {
    return compareFirst(fields.length, other);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Bean bean && Arrays.equals(fields, bean.fields);
  }

  @Override
  public int hashCode() {
    return Objects.hash(fields);
  }

  @Override
  public String toString() {
    return joinFrom(0);
  }
}
