import java.io.*;
import lombok.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Keys and values that are records, or that get their methods from Lombok. */
public class Generated extends Kit {
    public static void main(String[] args) throws Exception {
        put("in/a.txt", "ann 3\nbob 2\ncy 4\nann 3\ndee 1\neve 9\nbob 5\n");
        for (Class<?> key : new Class<?>[] {Bean.class, Holder.class, Plain.class, Fixed.class}) {
            Job job = job(key.getSimpleName(), "in", Wraps.class, key, Text.class);
            job.setNumReduceTasks(3);
            run(job);
        }
        for (Class<?> value : new Class<?>[] {Holder.class, Plain.class, Fixed.class}) {
            run(job("value-" + value.getSimpleName(), "in", Wraps.class, Text.class, value));
        }
        Job printed = job("printed", "in", Wraps.class, Text.class, Plain.class);
        printed.setNumReduceTasks(0);
        run(printed);
    }

    @Data @NoArgsConstructor @AllArgsConstructor
    public static class Bean implements WritableComparable<Bean> {
        private String name;
        private int points;

        @SneakyThrows public void write(DataOutput out) { out.writeUTF(name); out.writeInt(points); }
        @SneakyThrows public void readFields(DataInput in) { setName(in.readUTF()); setPoints(in.readInt()); }
        public int compareTo(Bean other) { return toString().compareTo(other.toString()); }
    }

    /** It works, because its components can change. */
    public record Holder(Text name, IntWritable points) implements WritableComparable<Holder> {
        public Holder() { this(new Text(), new IntWritable()); }
        public void write(DataOutput out) throws IOException { name.write(out); points.write(out); }
        public void readFields(DataInput in) throws IOException { name.readFields(in); points.readFields(in); }
        public int compareTo(Holder other) { return toString().compareTo(other.toString()); }
    }

    /** It is not a Writable. */
    public record Plain(String name, int points) {}

    /** It has no constructor without parameters. */
    public record Fixed(Text name) implements WritableComparable<Fixed> {
        public void write(DataOutput out) throws IOException { name.write(out); }
        public void readFields(DataInput in) throws IOException { name.readFields(in); }
        public int compareTo(Fixed other) { return name.compareTo(other.name); }
    }

    public static class Wraps extends Mapper<Object, Text, Object, Object> {
        protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split(" ");
            int points = Integer.parseInt(cells[1]);
            context.write(make(context.getMapOutputKeyClass(), cells[0], points), make(context.getMapOutputValueClass(), cells[0], points));
        }

        static Object make(Class<?> kind, String name, int points) {
            return switch (kind.getSimpleName()) {
                case "Bean" -> new Bean(name, points);
                case "Holder" -> new Holder(new Text(name), new IntWritable(points));
                case "Plain" -> new Plain(name, points);
                case "Fixed" -> new Fixed(new Text(name));
                default -> new Text(name);
            };
        }
    }
}
