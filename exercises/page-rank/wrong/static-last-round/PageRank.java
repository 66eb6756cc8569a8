// Marks the last round in a static field, which tasks on a cluster do not share with the driver.
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class PageRank {
  static boolean last;

  public static class ShareMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split("\t");
      double rank = fields.length > 1 ? Double.parseDouble(fields[1]) : 1;
      String[] pages = fields[0].split("[:,]");
      context.write(new Text(pages[0]), new Text(fields[0]));
      int links = pages.length - 1;
      for (int i = 1; i <= links; i++) {
        context.write(new Text(pages[i]), new Text(Double.toString(rank / links)));
      }
    }
  }

  public static class RankReducer extends Reducer<Text, Text, Text, DoubleWritable> {
    @Override
    protected void reduce(Text page, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      String pageAndLinks = page + ":";
      double given = 0;
      for (Text value : values) {
        String text = value.toString();
        if (text.contains(":")) {
          pageAndLinks = text;
        } else {
          given += Double.parseDouble(text);
        }
      }
      context.write(last ? page : new Text(pageAndLinks), new DoubleWritable(0.15 + 0.85 * given));
    }
  }

  public static void main(String[] args) throws Exception {
    int rounds = Integer.parseInt(args[1]);
    Path input = new Path(args[0]);
    for (int round = 1; round <= rounds; round++) {
      last = round == rounds;
      Path output = last ? new Path(args[3]) : new Path(args[2], "round" + round);
      Configuration conf = new Configuration();
      Job job = Job.getInstance(conf, "page-rank " + round);
      job.setJarByClass(PageRank.class);
      job.setMapperClass(ShareMapper.class);
      job.setReducerClass(RankReducer.class);
      job.setMapOutputKeyClass(Text.class);
      job.setMapOutputValueClass(Text.class);
      job.setOutputKeyClass(Text.class);
      job.setOutputValueClass(DoubleWritable.class);
      FileInputFormat.addInputPath(job, input);
      FileOutputFormat.setOutputPath(job, output);
      if (!job.waitForCompletion(true)) {
        System.exit(1);
      }
      input = output;
    }
  }
}
