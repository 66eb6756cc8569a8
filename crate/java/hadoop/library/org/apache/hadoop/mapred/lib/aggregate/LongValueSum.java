package org.apache.hadoop.mapred.lib.aggregate;

public class LongValueSum
    extends org.apache.hadoop.mapreduce.lib.aggregate.LongValueSum
    implements ValueAggregator<String> {}
