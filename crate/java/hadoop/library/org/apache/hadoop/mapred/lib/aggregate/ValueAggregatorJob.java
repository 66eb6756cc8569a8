package org.apache.hadoop.mapred.lib.aggregate;

import java.io.IOException;
import java.util.ArrayList;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SequenceFileInputFormat;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.jobcontrol.Job;
import org.apache.hadoop.mapred.jobcontrol.JobControl;
import org.apache.hadoop.mapreduce.lib.aggregate.Aggregation;
import org.apache.hadoop.mapreduce.lib.aggregate.Arguments;

public class ValueAggregatorJob {

    public static void setAggregatorDescriptors(
        JobConf job,
        Class<? extends ValueAggregatorDescriptor>[] descriptors
    ) {
        Aggregation.setDescriptors(job, ValueAggregatorJobBase.DESCRIPTOR, descriptors);
    }

    public static JobConf createValueAggregatorJob(String[] args) throws IOException {
        JobConf job = new JobConf();
        Arguments arguments = new Arguments(job, args, 1);
        arguments.configure(job);
        job.setInputFormat(
            arguments.isText ? TextInputFormat.class : SequenceFileInputFormat.class
        );
        job.setMapperClass(ValueAggregatorMapper.class);
        job.setCombinerClass(ValueAggregatorCombiner.class);
        job.setReducerClass(ValueAggregatorReducer.class);
        job.setOutputFormat(TextOutputFormat.class);
        job.setNumMapTasks(1);
        return job;
    }

    public static JobConf createValueAggregatorJob(String[] args, Class<?> caller)
        throws IOException {
        return createValueAggregatorJob(args);
    }

    public static JobConf createValueAggregatorJob(
        String[] args,
        Class<? extends ValueAggregatorDescriptor>[] descriptors
    ) throws IOException {
        JobConf job = createValueAggregatorJob(args);
        setAggregatorDescriptors(job, descriptors);
        return job;
    }

    public static JobConf createValueAggregatorJob(
        String[] args,
        Class<? extends ValueAggregatorDescriptor>[] descriptors,
        Class<?> caller
    ) throws IOException {
        return createValueAggregatorJob(args, descriptors);
    }

    public static JobControl createValueAggregatorJobs(String[] args) throws IOException {
        return createValueAggregatorJobs(args, null);
    }

    public static JobControl createValueAggregatorJobs(
        String[] args,
        Class<? extends ValueAggregatorDescriptor>[] descriptors
    ) throws IOException {
        JobConf job = createValueAggregatorJob(args);
        if (descriptors != null) setAggregatorDescriptors(job, descriptors);
        JobControl control = new JobControl("ValueAggregatorJobs");
        control.addJob(new Job(job, new ArrayList<>()));
        return control;
    }

    public static void main(String[] args) throws IOException {
        JobClient.runJob(createValueAggregatorJob(args));
    }
}
