// Reads the menu in the driver, into static fields that tasks on a cluster do not share.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class MapSideJoin {
  private static final Map<String, String> names = new HashMap<>();
  private static final Map<String, Integer> prices = new HashMap<>();

  public static class OrderMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      String name = names.getOrDefault(fields[1], "unknown");
      int cost = prices.getOrDefault(fields[1], 0) * Integer.parseInt(fields[2]);
      context.write(new Text(fields[0]), new Text(name + "\t" + cost));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "map-side-join");
    job.setJarByClass(MapSideJoin.class);
    Path path = new Path(args[0]);
    FileSystem files = path.getFileSystem(job.getConfiguration());
    try (BufferedReader lines =
        new BufferedReader(new InputStreamReader(files.open(path), StandardCharsets.UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String[] fields = line.split(",");
        names.put(fields[0], fields[1]);
        prices.put(fields[0], Integer.parseInt(fields[2]));
      }
    }
    job.setMapperClass(OrderMapper.class);
    job.setNumReduceTasks(0);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[1]));
    FileOutputFormat.setOutputPath(job, new Path(args[2]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
