import type { Skeleton } from "./skeleton.ts";

export const join: Skeleton = {
  name: "join",
  title: (t) => t("Join two files", "连接两个文件（Join）"),
  files: {
    "in/customers.txt": "c1,Ana\nc2,Bo\nc3,Chen\n",
    "in/orders.txt": "c2,tea\nc1,rice\nc2,noodles\nc3,apples\nc1,milk\n",
  },
  args: ["in", "out"],
  source: (t) => `import java.io.IOException;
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

public class JoinOrders {

    public static class TagMapper extends Mapper<LongWritable, Text, Text, Text> {
        private String tag;

        // ${t("Each map task reads one file. The tag tells the reducer which.", "每个 Map 任务只读一个文件。用标记告诉 Reducer 是哪一个。")}
        @Override
        protected void setup(Context context) {
            String file = ((FileSplit) context.getInputSplit()).getPath().getName();
            tag = file.startsWith("customers") ? "customer" : "order";
        }

        // ${t("The key is the column to join on: the customer's id.", "键是用来连接的那一列：客户编号。")}
        @Override
        protected void map(LongWritable offset, Text line, Context context)
                throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            context.write(new Text(fields[0]), new Text(tag + ":" + fields[1]));
        }
    }

    public static class JoinReducer extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text id, Iterable<Text> values, Context context)
                throws IOException, InterruptedException {
            // ${t("The values come in no fixed order, so collect them first.", "值的顺序不固定，所以先把它们收集起来。")}
            List<String> names = new ArrayList<>();
            List<String> items = new ArrayList<>();
            for (Text value : values) {
                String[] tagged = value.toString().split(":", 2);
                if (tagged[0].equals("customer")) {
                    names.add(tagged[1]);
                } else {
                    items.add(tagged[1]);
                }
            }
            Collections.sort(items);

            for (String name : names) {
                for (String item : items) {
                    context.write(new Text(name), new Text(item));
                }
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "join orders");
        job.setJarByClass(JoinOrders.class);
        job.setMapperClass(TagMapper.class);
        job.setReducerClass(JoinReducer.class);

        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(Text.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);

        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
`,
};
