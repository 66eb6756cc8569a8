package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Reducer;

public class ValueAggregatorJobBase<K1 extends WritableComparable<?>, V1 extends Writable> {

    public static final String DESCRIPTOR = "mapreduce.aggregate.descriptor";
    public static final String DESCRIPTOR_NUM = DESCRIPTOR + ".num";
    public static final String USER_JAR = "mapreduce.aggregate.user.jar.file";

    protected static ArrayList<ValueAggregatorDescriptor> aggregatorDescriptorList;

    public static void setup(Configuration conf) {
        aggregatorDescriptorList = new ArrayList<>();
        for (String name : Aggregation.descriptors(
            conf,
            DESCRIPTOR,
            ValueAggregatorBaseDescriptor.class
        )) {
            aggregatorDescriptorList.add(new UserDefinedValueAggregatorDescriptor(name, conf));
        }
    }

    static Aggregation into(Reducer.Context context) {
        long maxUnique = context
            .getConfiguration()
            .getLong(UniqValueCount.MAX_NUM_UNIQUE_VALUES, Long.MAX_VALUE);
        return new Aggregation(
            type -> ValueAggregatorBaseDescriptor.generateValueAggregator(type, maxUnique),
            context::write
        );
    }
}
