package org.apache.hadoop.mapred;

/** Programs use it only for the old names of the framework's counters. */
public abstract class Task {

    public enum Counter {
        MAP_INPUT_RECORDS,
        MAP_OUTPUT_RECORDS,
        MAP_SKIPPED_RECORDS,
        MAP_INPUT_BYTES,
        MAP_OUTPUT_BYTES,
        MAP_OUTPUT_MATERIALIZED_BYTES,
        COMBINE_INPUT_RECORDS,
        COMBINE_OUTPUT_RECORDS,
        REDUCE_INPUT_GROUPS,
        REDUCE_SHUFFLE_BYTES,
        REDUCE_INPUT_RECORDS,
        REDUCE_OUTPUT_RECORDS,
        REDUCE_SKIPPED_GROUPS,
        REDUCE_SKIPPED_RECORDS,
        SPILLED_RECORDS,
        SPLIT_RAW_BYTES,
        CPU_MILLISECONDS,
        PHYSICAL_MEMORY_BYTES,
        VIRTUAL_MEMORY_BYTES,
        COMMITTED_HEAP_BYTES,
    }
}
