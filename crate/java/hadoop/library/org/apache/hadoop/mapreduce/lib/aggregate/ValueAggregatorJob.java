package org.apache.hadoop.mapreduce.lib.aggregate;

import java.io.IOException;
import java.util.ArrayList;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

public class ValueAggregatorJob {

    public static Configuration setAggregatorDescriptors(
        Class<? extends ValueAggregatorDescriptor>[] descriptors
    ) {
        Configuration conf = new Configuration();
        Aggregation.setDescriptors(conf, ValueAggregatorJobBase.DESCRIPTOR, descriptors);
        return conf;
    }

    public static Job createValueAggregatorJob(
        String[] args,
        Class<? extends ValueAggregatorDescriptor>[] descriptors
    ) throws IOException {
        return createValueAggregatorJob(setAggregatorDescriptors(descriptors), args);
    }

    public static Job createValueAggregatorJob(Configuration conf, String[] args)
        throws IOException {
        Arguments arguments = new Arguments(conf, args, 2);
        Job job = Job.getInstance(conf);
        arguments.configure((JobConf) job.getConfiguration());
        job.setInputFormatClass(
            arguments.isText ? TextInputFormat.class : SequenceFileInputFormat.class
        );
        job.setMapperClass(ValueAggregatorMapper.class);
        job.setCombinerClass(ValueAggregatorCombiner.class);
        job.setReducerClass(ValueAggregatorReducer.class);
        job.setOutputFormatClass(TextOutputFormat.class);
        return job;
    }

    public static JobControl createValueAggregatorJobs(String[] args) throws IOException {
        return createValueAggregatorJobs(args, null);
    }

    public static JobControl createValueAggregatorJobs(
        String[] args,
        Class<? extends ValueAggregatorDescriptor>[] descriptors
    ) throws IOException {
        Configuration conf =
            descriptors == null ? new Configuration() : setAggregatorDescriptors(descriptors);
        JobControl control = new JobControl("ValueAggregatorJobs");
        control.addJob(new ControlledJob(createValueAggregatorJob(conf, args), new ArrayList<>()));
        return control;
    }

    public static void main(String[] args)
        throws IOException, InterruptedException, ClassNotFoundException {
        System.exit(
            createValueAggregatorJob(new Configuration(), args).waitForCompletion(true) ? 0 : 1
        );
    }
}
