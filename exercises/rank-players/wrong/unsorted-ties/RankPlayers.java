// Relies on the order of the values for players with equal scores.
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class RankPlayers {
  public static class ScoreMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      context.write(new IntWritable(Integer.parseInt(fields[1])), new Text(fields[0]));
    }
  }

  public static class HighestFirst extends WritableComparator {
    public HighestFirst() {
      super(IntWritable.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return ((IntWritable) b).compareTo((IntWritable) a);
    }
  }

  public static class RankReducer extends Reducer<IntWritable, Text, IntWritable, Text> {
    private int playersAhead = 0;

    @Override
    protected void reduce(IntWritable score, Iterable<Text> players, Context context)
        throws IOException, InterruptedException {
      List<String> names = new ArrayList<>();
      for (Text player : players) {
        names.add(player.toString());
      }
      for (String name : names) {
        context.write(new IntWritable(playersAhead + 1), new Text(name + "\t" + score));
      }
      playersAhead += names.size();
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "rank-players");
    job.setJarByClass(RankPlayers.class);
    job.setMapperClass(ScoreMapper.class);
    job.setSortComparatorClass(HighestFirst.class);
    job.setReducerClass(RankReducer.class);
    job.setNumReduceTasks(1);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
