import java.io.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** One job adds up each product's takings in each month, and a second sorts them, the largest first. */
public class BestSellers {
    public static class Takings extends Mapper<LongWritable, Text, Text, LongWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split(",");
            long cents = Long.parseLong(cells[3]) * Long.parseLong(cells[4]);
            context.write(new Text(cells[5].substring(0, 7) + " " + cells[2]), new LongWritable(cents));
        }
    }

    public static class Swap extends Mapper<LongWritable, Text, LongWritable, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split("\t");
            context.write(new LongWritable(Long.parseLong(cells[1])), new Text(cells[0]));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Takings.class, Text.class, LongWritable.class, LongSumReducer.class), args[0], "sums");
        Job sort = Jobs.create(Swap.class, LongWritable.class, Text.class, Reducer.class);
        sort.setSortComparatorClass(LongWritable.DecreasingComparator.class);
        Jobs.run(sort, "sums", args[1]);
        new Path("sums").getFileSystem(sort.getConfiguration()).delete(new Path("sums"), true);
    }
}
