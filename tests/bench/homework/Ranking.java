import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** All the orders, the dearest first, by a key of the user's own. */
public class Ranking {
    public static class Order implements WritableComparable<Order> {
        private long cents;
        private String product;
        private int number;

        public void write(DataOutput out) throws IOException {
            out.writeLong(cents);
            out.writeUTF(product);
            out.writeInt(number);
        }

        public void readFields(DataInput in) throws IOException {
            cents = in.readLong();
            product = in.readUTF();
            number = in.readInt();
        }

        public int compareTo(Order other) {
            if (cents != other.cents) return cents > other.cents ? -1 : 1;
            if (!product.equals(other.product)) return product.compareTo(other.product);
            return Integer.compare(number, other.number);
        }

        @Override
        public String toString() {
            return number + "\t" + product + "\t" + cents;
        }
    }

    public static class Orders extends Mapper<LongWritable, Text, Order, Text> {
        private final Order order = new Order();

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            order.number = Integer.parseInt(fields[0]);
            order.product = fields[2];
            order.cents = Long.parseLong(fields[3]) * Long.parseLong(fields[4]);
            context.write(order, new Text(fields[1]));
        }
    }

    public static class Swap extends Reducer<Order, Text, Text, Order> {
        @Override
        protected void reduce(Order order, Iterable<Text> customers, Context context) throws IOException, InterruptedException {
            for (Text customer : customers) context.write(customer, order);
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Orders.class, Order.class, Text.class, Swap.class), args[0], args[1]);
    }
}
