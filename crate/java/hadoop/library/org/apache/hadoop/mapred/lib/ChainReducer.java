package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.lib.chain.Chain;

public class ChainReducer implements Reducer {

    private Links links;

    public ChainReducer() {}

    public static <K1, V1, K2, V2> void setReducer(
        JobConf job,
        Class<? extends Reducer<K1, V1, K2, V2>> type,
        Class<? extends K1> inputKey,
        Class<? extends V1> inputValue,
        Class<? extends K2> outputKey,
        Class<? extends V2> outputValue,
        boolean byValue,
        JobConf own
    ) {
        job.setReducerClass(ChainReducer.class);
        job.setOutputKeyClass(outputKey);
        job.setOutputValueClass(outputValue);
        new Chain(job, Chain.REDUCE).setReducer(
            type,
            inputKey,
            inputValue,
            outputKey,
            outputValue,
            Links.conf(own, byValue)
        );
    }

    public static <K1, V1, K2, V2> void addMapper(
        JobConf job,
        Class<? extends Mapper<K1, V1, K2, V2>> type,
        Class<? extends K1> inputKey,
        Class<? extends V1> inputValue,
        Class<? extends K2> outputKey,
        Class<? extends V2> outputValue,
        boolean byValue,
        JobConf own
    ) {
        job.setOutputKeyClass(outputKey);
        job.setOutputValueClass(outputValue);
        new Chain(job, Chain.REDUCE).addMapper(
            type,
            inputKey,
            inputValue,
            outputKey,
            outputValue,
            Links.conf(own, byValue)
        );
    }

    public void configure(JobConf job) {
        links = new Links(job, Chain.REDUCE);
    }

    public void reduce(Object key, Iterator values, OutputCollector output, Reporter reporter)
        throws IOException {
        if (links.first() != null) ((Reducer) links.first()).reduce(
            key,
            values,
            links.after(0, output, reporter),
            reporter
        );
    }

    public void close() throws IOException {
        links.close();
    }
}
