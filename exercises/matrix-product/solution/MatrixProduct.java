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
  /** Sends a cell, with its k, to every cell of C that needs it. */
  public static class CellMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      String[] fields = line.toString().split(",");
      String row = fields[1];
      String column = fields[2];
      String value = fields[3];
      if (fields[0].equals("A")) {
        for (int j = 1; j <= conf.getInt("matrix.n", 0); j++) {
          context.write(new Text(row + "\t" + j), new Text("A," + column + "," + value));
        }
      } else {
        for (int i = 1; i <= conf.getInt("matrix.m", 0); i++) {
          context.write(new Text(i + "\t" + column), new Text("B," + row + "," + value));
        }
      }
    }
  }

  public static class ProductReducer extends Reducer<Text, Text, Text, IntWritable> {
    @Override
    protected void reduce(Text cell, Iterable<Text> factors, Context context)
        throws IOException, InterruptedException {
      int size = context.getConfiguration().getInt("matrix.k", 0);
      int[] rowOfA = new int[size];
      int[] columnOfB = new int[size];
      for (Text factor : factors) {
        String[] fields = factor.toString().split(",");
        int[] vector = fields[0].equals("A") ? rowOfA : columnOfB;
        vector[Integer.parseInt(fields[1]) - 1] = Integer.parseInt(fields[2]);
      }
      int sum = 0;
      for (int k = 0; k < size; k++) {
        sum += rowOfA[k] * columnOfB[k];
      }
      if (sum != 0) {
        context.write(cell, new IntWritable(sum));
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    conf.setInt("matrix.m", Integer.parseInt(args[1]));
    conf.setInt("matrix.k", Integer.parseInt(args[2]));
    conf.setInt("matrix.n", Integer.parseInt(args[3]));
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
