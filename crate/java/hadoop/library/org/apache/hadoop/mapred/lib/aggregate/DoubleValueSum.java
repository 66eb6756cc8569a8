package org.apache.hadoop.mapred.lib.aggregate;

public class DoubleValueSum
    extends org.apache.hadoop.mapreduce.lib.aggregate.DoubleValueSum
    implements ValueAggregator<String> {}
