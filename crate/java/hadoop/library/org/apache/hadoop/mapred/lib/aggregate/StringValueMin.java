package org.apache.hadoop.mapred.lib.aggregate;

public class StringValueMin
    extends org.apache.hadoop.mapreduce.lib.aggregate.StringValueMin
    implements ValueAggregator<String> {}
