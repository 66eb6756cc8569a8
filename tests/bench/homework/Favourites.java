import java.io.IOException;
import java.util.*;
import java.util.stream.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Each customer's three favourite products, found with streams. */
public class Favourites {
    public static class Purchases extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            List<String> fields = Arrays.stream(line.toString().split(",")).map(String::trim).collect(Collectors.toList());
            context.write(new Text(fields.get(1)), new Text(fields.get(2) + "|" + fields.get(3)));
        }
    }

    public static class TopThree extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text customer, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            List<String[]> purchases = new ArrayList<>();
            values.forEach(value -> purchases.add(value.toString().split("\\|")));
            Map<String, Integer> items = purchases.stream()
                .collect(Collectors.groupingBy(purchase -> purchase[0], Collectors.summingInt(purchase -> Integer.parseInt(purchase[1]))));
            String top = items.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(3)
                .map(entry -> String.format("%s (%d)", entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(", "));
            context.write(customer, new Text(top));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Purchases.class, Text.class, Text.class, TopThree.class), args[0], args[1]);
    }
}
