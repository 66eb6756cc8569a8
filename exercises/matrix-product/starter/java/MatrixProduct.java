import java.io.IOException;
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

public class MatrixProduct {
  public static class CellMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Gets one cell of A or of B.
      // 每次处理 A 或 B 的一个元素。
    }
  }

  public static class ProductReducer extends Reducer<Text, Text, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      // The values come in no fixed order.
      // 值的顺序不固定。
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    // M, K and N are args[1], args[2] and args[3].
    // M、K、N 依次是 args[1]、args[2]、args[3]。
    Job job = Job.getInstance(conf, "matrix-product");
    job.setJarByClass(MatrixProduct.class);
    job.setMapperClass(CellMapper.class);
    job.setReducerClass(ProductReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Text.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[4]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
