package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.lib.chain.Chain;

public class ChainMapper implements Mapper {

    private Links links;

    public ChainMapper() {}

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
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(outputKey);
        job.setMapOutputValueClass(outputValue);
        new Chain(job, Chain.MAP).addMapper(
            type,
            inputKey,
            inputValue,
            outputKey,
            outputValue,
            Links.conf(own, byValue)
        );
    }

    public void configure(JobConf job) {
        links = new Links(job, Chain.MAP);
    }

    public void map(Object key, Object value, OutputCollector output, Reporter reporter)
        throws IOException {
        if (links.first() != null) ((Mapper) links.first()).map(
            key,
            value,
            links.after(0, output, reporter),
            reporter
        );
    }

    public void close() throws IOException {
        links.close();
    }
}
