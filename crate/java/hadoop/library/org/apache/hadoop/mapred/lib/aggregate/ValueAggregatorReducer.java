package org.apache.hadoop.mapred.lib.aggregate;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

public class ValueAggregatorReducer<
    K1 extends WritableComparable,
    V1 extends Writable
> extends ValueAggregatorJobBase<K1, V1> {

    public void map(K1 key, V1 value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
        throw wrongRole();
    }

    public void reduce(
        Text key,
        Iterator<Text> values,
        OutputCollector<Text, Text> output,
        Reporter reporter
    ) throws IOException {
        into(output).reduce(key, values);
    }
}
