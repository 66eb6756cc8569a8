package org.apache.hadoop.mapred.lib.aggregate;

public class LongValueMax
    extends org.apache.hadoop.mapreduce.lib.aggregate.LongValueMax
    implements ValueAggregator<String> {}
