package org.apache.hadoop.mapreduce.lib.aggregate;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Mapper;

public class ValueAggregatorMapper<
    K1 extends WritableComparable<?>,
    V1 extends Writable
> extends Mapper<K1, V1, Text, Text> {

    public void setup(Context context) throws IOException, InterruptedException {
        ValueAggregatorJobBase.setup(context.getConfiguration());
    }

    public void map(K1 key, V1 value, Context context) throws IOException, InterruptedException {
        Aggregation.map(
            ValueAggregatorJobBase.aggregatorDescriptorList,
            key,
            value,
            context::write
        );
    }
}
