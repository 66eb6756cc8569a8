package org.apache.hadoop.util.bloom;

public interface RemoveScheme {
    short RANDOM = 0;
    short MINIMUM_FN = 1;
    short MAXIMUM_FP = 2;
    short RATIO = 3;
}
