package org.apache.hadoop.mapred.lib.aggregate;

import java.io.IOException;
import java.util.ArrayList;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapreduce.lib.aggregate.Aggregation;

public abstract class ValueAggregatorJobBase<
    K1 extends WritableComparable,
    V1 extends Writable
> implements Mapper<K1, V1, Text, Text>, Reducer<Text, Text, Text, Text> {

    static final String DESCRIPTOR = "aggregator.descriptor";

    protected ArrayList<ValueAggregatorDescriptor> aggregatorDescriptorList;

    public void configure(JobConf job) {
        aggregatorDescriptorList = new ArrayList<>();
        for (String name : Aggregation.descriptors(
            job,
            DESCRIPTOR,
            ValueAggregatorBaseDescriptor.class
        )) {
            aggregatorDescriptorList.add(new UserDefinedValueAggregatorDescriptor(name, job));
        }
        logSpec();
    }

    protected void logSpec() {}

    public void close() throws IOException {}

    static Aggregation into(OutputCollector<Text, Text> output) {
        return new Aggregation(
            type -> ValueAggregatorBaseDescriptor.generateValueAggregator(type),
            output::collect
        );
    }

    static IOException wrongRole() {
        return new IOException("should not be called\n");
    }
}
