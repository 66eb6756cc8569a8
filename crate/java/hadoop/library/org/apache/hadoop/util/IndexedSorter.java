package org.apache.hadoop.util;

public interface IndexedSorter {
    void sort(IndexedSortable items, int from, int to);
    void sort(IndexedSortable items, int from, int to, Progressable progress);
}
