import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Pearson's correlation between each two coordinates of the points. */
public class Correlation {
    public static class Columns extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] point = line.toString().split(",");
            for (int i = 0; i < point.length; i++) {
                for (int j = i + 1; j < point.length; j++) context.write(new Text(i + "," + j), new Text(point[i] + " " + point[j]));
            }
        }
    }

    public static class Pearson extends Reducer<Text, Text, Text, DoubleWritable> {
        @Override
        protected void reduce(Text columns, Iterable<Text> pairs, Context context) throws IOException, InterruptedException {
            double n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
            for (Text pair : pairs) {
                String[] both = pair.toString().split(" ");
                double a = Double.parseDouble(both[0]), b = Double.parseDouble(both[1]);
                n++;
                x += a;
                y += b;
                xx += a * a;
                yy += b * b;
                xy += a * b;
            }
            double r = (n * xy - x * y) / Math.sqrt((n * xx - x * x) * (n * yy - y * y));
            context.write(columns, new DoubleWritable(Math.round(r * 1e6) / 1e6));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Columns.class, Text.class, Text.class, Pearson.class), args[0], args[1]);
    }
}
