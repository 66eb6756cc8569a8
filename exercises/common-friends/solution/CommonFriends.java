import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class CommonFriends {
  /** Job 1: writes each friend, with the person who lists that friend. */
  public static class FriendMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] names = line.toString().split("[:,]");
      for (int i = 1; i < names.length; i++) {
        context.write(new Text(names[i]), new Text(names[0]));
      }
    }
  }

  /** Job 2: any two people who list a friend have that friend in common. */
  public static class PairMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split("\t");
      // Job 1 sorted the people, so each pair has only one spelling.
      String[] people = fields[1].split(",");
      for (int i = 0; i < people.length; i++) {
        for (int j = i + 1; j < people.length; j++) {
          context.write(new Text(people[i] + "-" + people[j]), new Text(fields[0]));
        }
      }
    }
  }

  /** Both jobs: lists the values in alphabetical order. */
  public static class ListReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      List<String> names = new ArrayList<>();
      for (Text value : values) {
        names.add(value.toString());
      }
      Collections.sort(names);
      context.write(key, new Text(String.join(",", names)));
    }
  }

  private static boolean run(
      Class<? extends Mapper<?, ?, ?, ?>> mapper,
      Class<? extends Reducer<?, ?, ?, ?>> reducer,
      Path input,
      Path output)
      throws Exception {
    Job job = Job.getInstance(new Configuration(), "common-friends");
    job.setJarByClass(CommonFriends.class);
    job.setMapperClass(mapper);
    job.setReducerClass(reducer);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, output);
    return job.waitForCompletion(true);
  }

  public static void main(String[] args) throws Exception {
    Path work = new Path(args[1]);
    boolean done =
        run(FriendMapper.class, ListReducer.class, new Path(args[0]), work)
            && run(PairMapper.class, ListReducer.class, work, new Path(args[2]));
    System.exit(done ? 0 : 1);
  }
}
