package org.apache.hadoop.util;

/**
 * The steps are explained in the engine's sort/quick.rs. That sorts a slice, while a program's items
 * must see each swap.
 */
public final class QuickSort implements IndexedSorter {

    /** Shorter ranges are sorted by insertion. */
    private static final int QUICKSORT_FROM = 13;

    public QuickSort() {}

    public void sort(IndexedSortable items, int from, int to) {
        sort(items, from, to, null);
    }

    public void sort(IndexedSortable items, int from, int to, Progressable progress) {
        if (to <= from) throw new IllegalArgumentException("Undefined for " + (to - from));
        sort(
            items,
            from,
            to,
            progress,
            4 * (Integer.SIZE - Integer.numberOfLeadingZeros(to - from - 1))
        );
    }

    private static void sort(
        IndexedSortable items,
        int from,
        int to,
        Progressable progress,
        int depth
    ) {
        if (progress != null) progress.progress();
        while (to - from >= QUICKSORT_FROM) {
            if (depth-- == 0) {
                new HeapSort().sort(items, from, to, progress);
                return;
            }
            int[] equal = divide(items, from, to);
            if (equal[0] - from < to - equal[1]) {
                sort(items, from, equal[0], progress, depth);
                from = equal[1];
            } else {
                sort(items, equal[1], to, progress, depth);
                to = equal[0];
            }
        }
        for (int next = from + 1; next < to; next++) {
            for (int at = next; at > from && items.compare(at - 1, at) > 0; at--) items.swap(
                at,
                at - 1
            );
        }
    }

    /** Returns the start and the end of the items that equal the pivot. */
    private static int[] divide(IndexedSortable items, int pivot, int to) {
        int middle = (pivot + to) >>> 1;
        order(items, middle, pivot);
        order(items, middle, to - 1);
        order(items, pivot, to - 1);

        int up = pivot,
            down = to,
            parkedLow = pivot,
            parkedHigh = to;
        while (true) {
            for (int side; ++up < down && (side = items.compare(up, pivot)) <= 0; ) {
                if (side == 0 && ++parkedLow != up) items.swap(parkedLow, up);
            }
            for (int side; --down > up && (side = items.compare(pivot, down)) <= 0; ) {
                if (side == 0 && --parkedHigh != down) items.swap(parkedHigh, down);
            }
            if (up >= down) break;
            items.swap(up, down);
        }

        int start = up,
            end = up;
        for (int parked = parkedLow; parked >= pivot; parked--) items.swap(parked, --start);
        for (int parked = parkedHigh; parked < to; parked++) items.swap(parked, end++);
        return new int[] { start, end };
    }

    private static void order(IndexedSortable items, int low, int high) {
        if (items.compare(low, high) > 0) items.swap(low, high);
    }
}
