package org.apache.hadoop.mapred.join;

import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.RecordReader;

public interface ComposableRecordReader<
    K extends WritableComparable,
    V extends Writable
> extends RecordReader<K, V> {}
