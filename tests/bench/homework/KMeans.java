import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Three rounds of k-means. The driver reads each round's centres, and gives them to the next. */
public class KMeans {
    static double[] parse(String point) {
        String[] numbers = point.split(",");
        double[] values = new double[numbers.length];
        for (int i = 0; i < values.length; i++) values[i] = Double.parseDouble(numbers[i]);
        return values;
    }

    public static class Nearest extends Mapper<LongWritable, Text, IntWritable, Text> {
        private final List<double[]> centres = new ArrayList<>();

        @Override
        protected void setup(Context context) {
            for (String centre : context.getConfiguration().get("centres").split(";")) centres.add(parse(centre));
        }

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            double[] point = parse(line.toString());
            int nearest = 0;
            double least = Double.MAX_VALUE;
            for (int i = 0; i < centres.size(); i++) {
                double sum = 0;
                for (int axis = 0; axis < point.length; axis++) sum += Math.pow(point[axis] - centres.get(i)[axis], 2);
                if (Math.sqrt(sum) < least) {
                    least = Math.sqrt(sum);
                    nearest = i;
                }
            }
            context.write(new IntWritable(nearest), line);
        }
    }

    public static class Mean extends Reducer<IntWritable, Text, NullWritable, Text> {
        @Override
        protected void reduce(IntWritable centre, Iterable<Text> points, Context context) throws IOException, InterruptedException {
            double[] sums = new double[4];
            int count = 0;
            for (Text text : points) {
                double[] point = parse(text.toString());
                for (int axis = 0; axis < sums.length; axis++) sums[axis] += point[axis];
                count++;
            }
            StringJoiner mean = new StringJoiner(",");
            for (double sum : sums) mean.add(String.valueOf(sum / count));
            context.write(NullWritable.get(), new Text(mean.toString()));
        }
    }

    public static void main(String[] args) throws Exception {
        FileSystem files = FileSystem.get(new Configuration());
        StringJoiner centres = new StringJoiner(";");
        for (int i = 0; i < 10; i++) centres.add(10 * i + ",50," + (90 - 10 * i) + ",50");
        for (int round = 0; round < 3; round++) {
            files.delete(new Path(args[1]), true);
            Job job = Jobs.create(Nearest.class, IntWritable.class, Text.class, Mean.class);
            job.getConfiguration().set("centres", centres.toString());
            Jobs.run(job, args[0], args[1]);
            centres = new StringJoiner(";");
            try (BufferedReader lines = new BufferedReader(new InputStreamReader(files.open(new Path(args[1], "part-r-00000"))))) {
                for (String line; (line = lines.readLine()) != null; ) centres.add(line);
            }
        }
    }
}
