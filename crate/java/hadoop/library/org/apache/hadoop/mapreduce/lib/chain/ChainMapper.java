package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.*;

public class ChainMapper<
    KEYIN,
    VALUEIN,
    KEYOUT,
    VALUEOUT
> extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {

    public static void addMapper(
        Job job,
        Class<? extends Mapper> mapper,
        Class<?> inputKey,
        Class<?> inputValue,
        Class<?> outputKey,
        Class<?> outputValue,
        Configuration mapperConf
    ) throws IOException {
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(outputKey);
        job.setMapOutputValueClass(outputValue);
        new Chain(job.getConfiguration(), Chain.MAP).addMapper(
            mapper,
            inputKey,
            inputValue,
            outputKey,
            outputValue,
            mapperConf
        );
    }

    public void run(Context context) throws IOException, InterruptedException {
        Chain chain = new Chain(context.getConfiguration(), Chain.MAP);
        if (chain.length() == 0) return;
        Mapper first = (Mapper) chain.instantiate(0);
        RecordWriter rest = chain.after(0, context);
        first.run(
            first.contextOf(
                context.task,
                chain.conf(0),
                context.getInputSplit(),
                context.reader,
                rest
            )
        );
        chain.finish(rest);
    }
}
