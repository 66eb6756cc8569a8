package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.*;

public class ChainReducer<
    KEYIN,
    VALUEIN,
    KEYOUT,
    VALUEOUT
> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {

    public static void setReducer(
        Job job,
        Class<? extends Reducer> reducer,
        Class<?> inputKey,
        Class<?> inputValue,
        Class<?> outputKey,
        Class<?> outputValue,
        Configuration reducerConf
    ) {
        job.setReducerClass(ChainReducer.class);
        job.setOutputKeyClass(outputKey);
        job.setOutputValueClass(outputValue);
        new Chain(job.getConfiguration(), Chain.REDUCE).setReducer(
            reducer,
            inputKey,
            inputValue,
            outputKey,
            outputValue,
            reducerConf
        );
    }

    public static void addMapper(
        Job job,
        Class<? extends Mapper> mapper,
        Class<?> inputKey,
        Class<?> inputValue,
        Class<?> outputKey,
        Class<?> outputValue,
        Configuration mapperConf
    ) throws IOException {
        job.setOutputKeyClass(outputKey);
        job.setOutputValueClass(outputValue);
        new Chain(job.getConfiguration(), Chain.REDUCE).addMapper(
            mapper,
            inputKey,
            inputValue,
            outputKey,
            outputValue,
            mapperConf
        );
    }

    public void run(Context context) throws IOException, InterruptedException {
        Chain chain = new Chain(context.getConfiguration(), Chain.REDUCE);
        if (chain.length() == 0) return;
        Reducer first = (Reducer) chain.instantiate(0);
        RecordWriter rest = chain.after(0, context);
        first.run(first.contextOf(context.task, chain.conf(0), context.groups, rest));
        chain.finish(rest);
    }
}
