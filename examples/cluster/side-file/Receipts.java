import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Receipts {

    public static class Cashier extends Mapper<LongWritable, Text, Text, NullWritable> {

        private FSDataOutputStream receipts;

        @Override
        protected void setup(Context context) throws IOException, InterruptedException {
            Path folder = FileOutputFormat.getOutputPath(context);
            Path file = new Path(folder, "receipts-" + context.getTaskAttemptID().getId());
            receipts = file.getFileSystem(context.getConfiguration()).create(file);
        }

        @Override
        protected void map(LongWritable offset, Text order, Context context)
            throws IOException, InterruptedException {
            context.write(order, NullWritable.get());
            receipts.writeBytes("paid: " + order + "\n");
        }

        @Override
        protected void cleanup(Context context) throws IOException {
            receipts.close();
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "receipts");
        job.setJarByClass(Receipts.class);
        job.setMapperClass(Cashier.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
