package org.apache.hadoop.mapred.lib.aggregate;

import org.apache.hadoop.mapred.JobConf;

public class UserDefinedValueAggregatorDescriptor
    extends org.apache.hadoop.mapreduce.lib.aggregate.UserDefinedValueAggregatorDescriptor
    implements ValueAggregatorDescriptor
{

    public UserDefinedValueAggregatorDescriptor(String className, JobConf job) {
        super(className, job);
        ((ValueAggregatorDescriptor) theAggregatorDescriptor).configure(job);
    }

    public void configure(JobConf job) {}
}
