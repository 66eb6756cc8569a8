import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class ReduceSideJoin {

    public static class OrderMapper extends Mapper<LongWritable, Text, Text, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] order = line.toString().split(" ");
            if (order.length < 2) return;
            context.write(new Text(order[1]), new Text("order:" + order[0]));
        }
    }

    public static class ProductMapper extends Mapper<LongWritable, Text, Text, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] product = line.toString().split(" ", 2);
            if (product.length < 2) return;
            context.write(new Text(product[0]), new Text("name:" + product[1]));
        }
    }

    public static class JoinReducer extends Reducer<Text, Text, Text, Text> {

        @Override
        protected void reduce(Text product, Iterable<Text> values, Context context)
            throws IOException, InterruptedException {
            // The name may come after the orders. 商品名可能排在订单之后。
            String name = null;
            List<String> orders = new ArrayList<>();
            for (Text value : values) {
                String[] tagged = value.toString().split(":", 2);
                if (tagged[0].equals("name")) name = tagged[1];
                else orders.add(tagged[1]);
            }
            if (name == null) return;
            for (String order : orders) context.write(new Text(order), new Text(name));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "reduce-side join");
        job.setJarByClass(ReduceSideJoin.class);
        job.setReducerClass(JoinReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        Path orders = new Path(args[0]);
        Path products = new Path(args[1]);
        MultipleInputs.addInputPath(job, orders, TextInputFormat.class, OrderMapper.class);
        MultipleInputs.addInputPath(job, products, TextInputFormat.class, ProductMapper.class);
        FileOutputFormat.setOutputPath(job, new Path(args[2]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
