// Counts in a combiner that changes the key, as if it ran exactly once for each file.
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
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class InvertedIndex {
  public static class WordMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String file = ((FileSplit) context.getInputSplit()).getPath().getName();
      for (String word : line.toString().split(" ")) {
        context.write(new Text(word + ":" + file), new Text("1"));
      }
    }
  }

  public static class CountCombiner extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> ones, Context context)
        throws IOException, InterruptedException {
      int count = 0;
      for (Text one : ones) {
        count++;
      }
      String[] fields = key.toString().split(":");
      context.write(new Text(fields[0]), new Text(fields[1] + ":" + count));
    }
  }

  public static class IndexReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text word, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      List<String> entries = new ArrayList<>();
      for (Text value : values) {
        entries.add(value.toString());
      }
      Collections.sort(entries);
      context.write(word, new Text(String.join(",", entries)));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "inverted-index");
    job.setJarByClass(InvertedIndex.class);
    job.setMapperClass(WordMapper.class);
    job.setCombinerClass(CountCombiner.class);
    job.setReducerClass(IndexReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
