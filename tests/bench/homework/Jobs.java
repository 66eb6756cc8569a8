import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The lines that every driver here would repeat. */
final class Jobs {
    static Job create(Class<? extends Mapper> mapper, Class<?> key, Class<?> value, Class<? extends Reducer> reducer) throws Exception {
        Configuration conf = new Configuration();
        // By default the driver would notice the job's end up to five seconds late.
        conf.setInt("mapreduce.client.completion.pollinterval", 20);
        Job job = Job.getInstance(conf);
        job.setMapperClass(mapper);
        job.setMapOutputKeyClass(key);
        job.setMapOutputValueClass(value);
        job.setReducerClass(reducer);
        return job;
    }

    static void run(Job job, String input, String output) throws Exception {
        FileInputFormat.addInputPath(job, new Path(input));
        FileOutputFormat.setOutputPath(job, new Path(output));
        if (!job.waitForCompletion(false)) System.exit(1);
    }
}
