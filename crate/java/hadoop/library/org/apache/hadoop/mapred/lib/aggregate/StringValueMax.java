package org.apache.hadoop.mapred.lib.aggregate;

public class StringValueMax
    extends org.apache.hadoop.mapreduce.lib.aggregate.StringValueMax
    implements ValueAggregator<String> {}
