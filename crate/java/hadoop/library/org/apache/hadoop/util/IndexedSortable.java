package org.apache.hadoop.util;

public interface IndexedSortable {
    int compare(int i, int j);
    void swap(int i, int j);
}
