package org.apache.hadoop.mapred.lib.aggregate;

public class UniqValueCount
    extends org.apache.hadoop.mapreduce.lib.aggregate.UniqValueCount
    implements ValueAggregator<Object>
{

    public UniqValueCount() {}

    public UniqValueCount(long limit) {
        super(limit);
    }
}
