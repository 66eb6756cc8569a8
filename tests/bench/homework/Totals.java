import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Each customer's totals, as a bean, in one part file for each region. */
public class Totals {
    public static class Sale implements Writable {
        private long items;
        private long cents;

        public void write(DataOutput out) throws IOException {
            out.writeLong(items);
            out.writeLong(cents);
        }

        public void readFields(DataInput in) throws IOException {
            items = in.readLong();
            cents = in.readLong();
        }

        @Override
        public String toString() {
            return items + "\t" + cents + "\t" + (double) cents / items;
        }
    }

    public static class Sales extends Mapper<LongWritable, Text, Text, Sale> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            Sale sale = new Sale();
            sale.items = Long.parseLong(fields[3]);
            sale.cents = sale.items * Long.parseLong(fields[4]);
            context.write(new Text(fields[1]), sale);
        }
    }

    public static class ByRegion extends Partitioner<Text, Sale> {
        @Override
        public int getPartition(Text customer, Sale sale, int reducers) {
            switch (customer.toString().substring(0, 2)) {
                case "N-": return 0;
                case "E-": return 1;
                case "S-": return 2;
                default: return 3;
            }
        }
    }

    public static class Sum extends Reducer<Text, Sale, Text, Sale> {
        @Override
        protected void reduce(Text customer, Iterable<Sale> sales, Context context) throws IOException, InterruptedException {
            Sale total = new Sale();
            for (Sale sale : sales) {
                total.items += sale.items;
                total.cents += sale.cents;
            }
            context.write(customer, total);
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Jobs.create(Sales.class, Text.class, Sale.class, Sum.class);
        job.setPartitionerClass(ByRegion.class);
        job.setNumReduceTasks(4);
        Jobs.run(job, args[0], args[1]);
    }
}
