package org.apache.hadoop.util;

/** The steps are explained in the engine's sort/heap.rs. */
public final class HeapSort implements IndexedSorter {

    public HeapSort() {}

    public void sort(IndexedSortable items, int from, int to) {
        sort(items, from, to, null);
    }

    public void sort(IndexedSortable items, int from, int to, Progressable progress) {
        for (int width = Integer.highestOneBit(to - from) >>> 1; width > 0; width >>>= 1) {
            for (int node = width - 1; node < 2 * width - 1; node++) siftDown(
                items,
                from,
                to,
                from + node
            );
            if (progress != null) progress.progress();
        }
        for (int end = to - 1; end > from; end--) {
            items.swap(from, end);
            siftDown(items, from, end, from);
        }
    }

    private static void siftDown(IndexedSortable items, int top, int end, int node) {
        for (int child; (child = 2 * node - top + 1) < end; node = child) {
            if (child + 1 < end && items.compare(child, child + 1) < 0) child++;
            if (items.compare(node, child) >= 0) return;
            items.swap(node, child);
        }
    }
}
