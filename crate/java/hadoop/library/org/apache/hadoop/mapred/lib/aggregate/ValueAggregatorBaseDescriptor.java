package org.apache.hadoop.mapred.lib.aggregate;

import org.apache.hadoop.mapred.JobConf;

public class ValueAggregatorBaseDescriptor
    extends org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorBaseDescriptor
    implements ValueAggregatorDescriptor
{

    /** As in Hadoop, the last descriptor that was configured decides it for all. */
    private static long maxUnique = Long.MAX_VALUE;

    /** Its classes are the old API's own. */
    public static ValueAggregator generateValueAggregator(String type) {
        switch (type.toLowerCase()) {
            case "longvaluesum":
                return new LongValueSum();
            case "doublevaluesum":
                return new DoubleValueSum();
            case "longvaluemax":
                return new LongValueMax();
            case "longvaluemin":
                return new LongValueMin();
            case "stringvaluemax":
                return new StringValueMax();
            case "stringvaluemin":
                return new StringValueMin();
            case "valuehistogram":
                return new ValueHistogram();
            case "uniqvaluecount":
                return new UniqValueCount(maxUnique);
            default:
                return null;
        }
    }

    public void configure(JobConf job) {
        super.configure(job);
        maxUnique = job.getLong("aggregate.max.num.unique.values", Long.MAX_VALUE);
    }
}
