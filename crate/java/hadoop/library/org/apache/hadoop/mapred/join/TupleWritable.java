package org.apache.hadoop.mapred.join;

import org.apache.hadoop.io.Writable;

public class TupleWritable extends org.apache.hadoop.mapreduce.lib.join.TupleWritable {

    public TupleWritable() {}

    public TupleWritable(Writable[] values) {
        super(values);
    }
}
