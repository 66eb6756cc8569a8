// Passes N in a static field, which tasks on a cluster do not share with the driver.
import java.io.IOException;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class TopN {
  static int n;

  static class Song implements Comparable<Song> {
    final String name;
    final int plays;

    Song(Text line) {
      String[] fields = line.toString().split(",");
      name = fields[0];
      plays = Integer.parseInt(fields[1]);
    }

    @Override
    public int compareTo(Song other) {
      int byPlays = Integer.compare(other.plays, plays);
      return byPlays != 0 ? byPlays : name.compareTo(other.name);
    }
  }

  static void offer(TreeSet<Song> best, Song song) {
    best.add(song);
    if (best.size() > n) {
      best.pollLast();
    }
  }

  public static class TopMapper extends Mapper<LongWritable, Text, NullWritable, Text> {
    private final TreeSet<Song> best = new TreeSet<>();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      offer(best, new Song(line));
    }

    @Override
    protected void cleanup(Context context)
        throws IOException, InterruptedException {
      for (Song song : best) {
        context.write(NullWritable.get(), new Text(song.name + "," + song.plays));
      }
    }
  }

  public static class TopReducer extends Reducer<NullWritable, Text, Text, IntWritable> {
    @Override
    protected void reduce(NullWritable key, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      TreeSet<Song> best = new TreeSet<>();
      for (Text line : lines) {
        offer(best, new Song(line));
      }
      for (Song song : best) {
        context.write(new Text(song.name), new IntWritable(song.plays));
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    n = Integer.parseInt(args[1]);
    Job job = Job.getInstance(conf, "top-n");
    job.setJarByClass(TopN.class);
    job.setMapperClass(TopMapper.class);
    job.setReducerClass(TopReducer.class);
    job.setMapOutputKeyClass(NullWritable.class);
    job.setMapOutputValueClass(Text.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[2]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
