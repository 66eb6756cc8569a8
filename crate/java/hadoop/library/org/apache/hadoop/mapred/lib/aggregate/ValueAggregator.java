package org.apache.hadoop.mapred.lib.aggregate;

public interface ValueAggregator<E> extends
    org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregator<E> {}
