package org.apache.hadoop.mapred.lib.aggregate;

public class ValueHistogram
    extends org.apache.hadoop.mapreduce.lib.aggregate.ValueHistogram
    implements ValueAggregator<String> {}
