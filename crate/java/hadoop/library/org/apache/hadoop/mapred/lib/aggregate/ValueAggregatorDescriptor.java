package org.apache.hadoop.mapred.lib.aggregate;

import org.apache.hadoop.mapred.JobConf;

public interface ValueAggregatorDescriptor
    extends org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorDescriptor
{
    void configure(JobConf job);
}
