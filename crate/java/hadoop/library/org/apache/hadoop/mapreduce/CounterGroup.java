package org.apache.hadoop.mapreduce;

import org.apache.hadoop.mapreduce.counters.CounterGroupBase;

public interface CounterGroup extends CounterGroupBase<Counter> {}
