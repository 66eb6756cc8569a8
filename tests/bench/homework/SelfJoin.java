import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Joins each order with the order before it by the same customer. The reducer keeps copies of its values. */
public class SelfJoin {
    public static class Order implements Writable {
        private int number;
        private String product = "";
        private String day = "";

        public void write(DataOutput out) throws IOException {
            out.writeInt(number);
            out.writeUTF(product);
            out.writeUTF(day);
        }

        public void readFields(DataInput in) throws IOException {
            number = in.readInt();
            product = in.readUTF();
            day = in.readUTF();
        }
    }

    public static class Orders extends Mapper<LongWritable, Text, Text, Order> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().trim().split(",");
            Order order = new Order();
            order.number = Integer.valueOf(fields[0]);
            order.product = fields[2];
            order.day = fields[5].replace("-", "");
            context.write(new Text(fields[1]), order);
        }
    }

    public static class Neighbours extends Reducer<Text, Order, Text, Text> {
        @Override
        protected void reduce(Text customer, Iterable<Order> values, Context context) throws IOException, InterruptedException {
            List<Order> orders = new ArrayList<>();
            for (Order value : values) orders.add(WritableUtils.clone(value, context.getConfiguration()));
            orders.sort(Comparator.comparing((Order order) -> order.day).thenComparingInt(order -> order.number));
            for (int i = 1; i < orders.size(); i++) {
                Order before = orders.get(i - 1), after = orders.get(i);
                context.write(customer, new Text(String.join("\t", before.day, before.product, after.day, after.product)));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Orders.class, Text.class, Order.class, Neighbours.class), args[0], args[1]);
    }
}
