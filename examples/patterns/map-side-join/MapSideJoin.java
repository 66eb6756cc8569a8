import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class MapSideJoin {

    public static class JoinMapper extends Mapper<LongWritable, Text, Text, Text> {

        private final Map<String, String> names = new HashMap<>();

        @Override
        protected void setup(Context context) throws IOException {
            FileReader file = new FileReader("products", StandardCharsets.UTF_8);
            try (BufferedReader lines = new BufferedReader(file)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    String[] product = line.split(" ", 2);
                    if (product.length == 2) names.put(product[0], product[1]);
                }
            }
            context.getCounter("Join", "Products loaded").increment(names.size());
        }

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] order = line.toString().split(" ");
            if (order.length < 2) return;
            String name = names.get(order[1]);
            if (name != null) context.write(new Text(order[0]), new Text(name));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "map-side join");
        job.setJarByClass(MapSideJoin.class);
        job.setMapperClass(JoinMapper.class);
        job.setNumReduceTasks(0);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        // A task opens the file by the name after #. 任务用 # 后面的名字打开这个文件。
        job.addCacheFile(new URI(args[1] + "#products"));
        FileOutputFormat.setOutputPath(job, new Path(args[2]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
