import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Each customer's products, without repeats. */
public class Distinct {
    public static class Purchases extends Mapper<LongWritable, Text, Text, NullWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split(",");
            context.write(new Text(cells[1] + "\t" + cells[2].toUpperCase()), NullWritable.get());
        }
    }

    public static class Once extends Reducer<Text, NullWritable, Text, NullWritable> {
        @Override
        protected void reduce(Text purchase, Iterable<NullWritable> repeats, Context context) throws IOException, InterruptedException {
            context.write(purchase, NullWritable.get());
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Purchases.class, Text.class, NullWritable.class, Once.class), args[0], args[1]);
    }
}
