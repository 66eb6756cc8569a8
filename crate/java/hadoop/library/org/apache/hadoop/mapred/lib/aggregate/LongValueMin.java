package org.apache.hadoop.mapred.lib.aggregate;

public class LongValueMin
    extends org.apache.hadoop.mapreduce.lib.aggregate.LongValueMin
    implements ValueAggregator<String> {}
