package org.apache.hadoop.mapreduce.lib.aggregate;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Reducer;

public class ValueAggregatorCombiner<
    K1 extends WritableComparable<?>,
    V1 extends Writable
> extends Reducer<Text, Text, Text, Text> {

    public void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
        ValueAggregatorJobBase.into(context).combine(key, values.iterator());
    }
}
