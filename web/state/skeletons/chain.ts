import type { Skeleton } from "./skeleton.ts";

export const chain: Skeleton = {
  name: "chain",
  title: (t) => t("Two chained jobs", "两个串联的作业"),
  files: { "in/sales.txt": "tea,3\nrice,10\nmilk,4\ntea,9\nrice,15\nmilk,2\napples,8\n" },
  args: ["in", "totals", "out"],
  source: (t) => `import java.io.IOException;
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

public class RankSales {

    // ${t("Job 1 adds up the sales of each item.", "作业 1：求每种商品的总销量。")}
    public static class SaleMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context)
                throws IOException, InterruptedException {
            // ${t("item,amount", "商品,销量")}
            String[] fields = line.toString().split(",");
            context.write(new Text(fields[0]), new IntWritable(Integer.parseInt(fields[1])));
        }
    }

    public static class SumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        protected void reduce(Text item, Iterable<IntWritable> amounts, Context context)
                throws IOException, InterruptedException {
            int total = 0;
            for (IntWritable amount : amounts) {
                total += amount.get();
            }
            context.write(item, new IntWritable(total));
        }
    }

    // ${t("Job 2 makes the total the key, because Hadoop sorts by key.", "作业 2：把总销量作为键，因为 Hadoop 是按键排序的。")}
    public static class SwapMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context)
                throws IOException, InterruptedException {
            // ${t("Job 1 wrote a tab between each key and its value.", "作业 1 的输出里，键和值之间是制表符。")}
            String[] fields = line.toString().split("\\t");
            context.write(new IntWritable(Integer.parseInt(fields[1])), new Text(fields[0]));
        }
    }

    public static class LargestFirst extends WritableComparator {
        public LargestFirst() {
            super(IntWritable.class, true);
        }

        @Override
        public int compare(WritableComparable a, WritableComparable b) {
            return ((IntWritable) b).compareTo((IntWritable) a);
        }
    }

    public static class RankReducer extends Reducer<IntWritable, Text, Text, IntWritable> {
        @Override
        protected void reduce(IntWritable total, Iterable<Text> items, Context context)
                throws IOException, InterruptedException {
            for (Text item : items) {
                context.write(item, total);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        // ${t("Job 1 writes this folder, and job 2 reads it.", "作业 1 写这个目录，作业 2 读它。")}
        Path totals = new Path(args[1]);

        Job sum = Job.getInstance(conf, "sum");
        sum.setJarByClass(RankSales.class);
        sum.setMapperClass(SaleMapper.class);
        sum.setReducerClass(SumReducer.class);
        sum.setMapOutputKeyClass(Text.class);
        sum.setMapOutputValueClass(IntWritable.class);
        sum.setOutputKeyClass(Text.class);
        sum.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(sum, new Path(args[0]));
        FileOutputFormat.setOutputPath(sum, totals);
        if (!sum.waitForCompletion(true)) {
            System.exit(1);
        }

        Job rank = Job.getInstance(conf, "rank");
        rank.setJarByClass(RankSales.class);
        rank.setMapperClass(SwapMapper.class);
        rank.setSortComparatorClass(LargestFirst.class);
        rank.setReducerClass(RankReducer.class);
        rank.setMapOutputKeyClass(IntWritable.class);
        rank.setMapOutputValueClass(Text.class);
        rank.setOutputKeyClass(Text.class);
        rank.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(rank, totals);
        FileOutputFormat.setOutputPath(rank, new Path(args[2]));
        System.exit(rank.waitForCompletion(true) ? 0 : 1);
    }
}
`,
};
