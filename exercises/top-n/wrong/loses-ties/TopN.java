// Compares songs by their plays alone, so the set takes a tie for a duplicate.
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
      return Integer.compare(other.plays, plays);
    }
  }

  static void offer(TreeSet<Song> best, Song song, Configuration conf) {
    best.add(song);
    if (best.size() > conf.getInt("top.n", 0)) {
      best.pollLast();
    }
  }

  public static class TopMapper extends Mapper<LongWritable, Text, NullWritable, Text> {
    private final TreeSet<Song> best = new TreeSet<>();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      offer(best, new Song(line), context.getConfiguration());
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
        offer(best, new Song(line), context.getConfiguration());
      }
      for (Song song : best) {
        context.write(new Text(song.name), new IntWritable(song.plays));
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    conf.setInt("top.n", Integer.parseInt(args[1]));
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
