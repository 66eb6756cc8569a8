import type { Skeleton } from "./skeleton.ts";

export const wordCount: Skeleton = {
  name: "word-count",
  title: (t) => t("Word count", "单词计数"),
  files: { "in/words.txt": "the cat sees the dog\nthe dog sees a bird\na bird sings\n" },
  args: ["in", "out"],
  source: (t) => `import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class WordCount {

    // ${t("The four types: key in, value in, key out, value out.", "四个类型依次是：输入的键、输入的值、输出的键、输出的值。")}
    public static class WordMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
        // ${t("Called once for each line of the input.", "输入的每一行调用一次。")}
        @Override
        protected void map(LongWritable offset, Text line, Context context)
                throws IOException, InterruptedException {
            StringTokenizer words = new StringTokenizer(line.toString());
            while (words.hasMoreTokens()) {
                context.write(new Text(words.nextToken()), new IntWritable(1));
            }
        }
    }

    public static class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
        // ${t("Called once for each key, with all the values of that key.", "每个键调用一次，同时传入这个键的所有值。")}
        @Override
        protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
                throws IOException, InterruptedException {
            int sum = 0;
            for (IntWritable count : counts) {
                sum += count.get();
            }
            context.write(word, new IntWritable(sum));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "word count");
        job.setJarByClass(WordCount.class);
        job.setMapperClass(WordMapper.class);
        job.setReducerClass(SumReducer.class);

        // ${t("If you change the types that map or reduce writes, change them here too.", "如果改了 map 或 reduce 输出的类型，这里也要一起改。")}
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(IntWritable.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);

        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
`,
};
