import java.io.IOException;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Code that became hot in one JVM must run the static initializers of the next. */
public class Statics extends Kit {
    static class Tally {
        static final int[] STEP = { 2 };
        static int total = 1000;

        static int add() {
            return total += STEP[0];
        }
    }

    enum Parity { EVEN, ODD }

    public static class Count extends Mapper<Object, Text, Text, IntWritable> {
        protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            int total = Tally.add();
            Parity parity = total % 4 == 0 ? Parity.EVEN : Parity.ODD;
            context.write(new Text(line + " " + parity), new IntWritable(total));
        }
    }

    public static class Last extends Reducer<Text, IntWritable, Text, Text> {
        protected void reduce(Text key, Iterable<IntWritable> totals, Context context)
                throws IOException, InterruptedException {
            int most = 0;
            for (IntWritable total : totals) most = Math.max(most, total.get());
            context.write(key, new Text(most + " " + Tally.add()));
        }
    }

    public static void main(String[] args) throws Exception {
        Tally.STEP[0] = 7;
        for (int i = 0; i < 100; i++) Tally.add();
        put("in/a", "a\n".repeat(100));
        put("in/b", "b\n".repeat(50));
        Job job = job("out", "in", Count.class, Text.class, IntWritable.class);
        job.setReducerClass(Last.class);
        job.waitForCompletion(false);
        show("out");
        System.out.println(Tally.add());
    }
}
