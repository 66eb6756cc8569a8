package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** Counts how often each value occurs. A value may end in a tab and a count. */
public class ValueHistogram implements ValueAggregator<String> {

    private TreeMap<Object, Object> counts = new TreeMap<>();

    public ValueHistogram() {}

    public void addNextValue(Object value) {
        String text = value.toString();
        int tab = text.lastIndexOf('\t');
        long count = tab < 0 ? 1 : Long.parseLong(text.substring(tab + 1));
        counts.merge(tab < 0 ? text : text.substring(0, tab), count, (a, b) -> (Long) a + (Long) b);
    }

    /** The number of values, and then the least, median, greatest, mean and standard deviation of their counts. */
    public String getReport() {
        int size = counts.size();
        if (size == 0) return "0";
        List<Long> sorted = new ArrayList<Long>((Collection) counts.values());
        Collections.sort(sorted);
        long total = 0;
        for (long count : sorted) total += count;
        double mean = total / (double) size,
            squares = 0;
        for (long count : sorted) squares += (count - mean) * (count - mean);
        return (
            size +
            "\t" +
            sorted.get(0) +
            "\t" +
            sorted.get(size / 2) +
            "\t" +
            sorted.get(size - 1) +
            "\t" +
            mean +
            "\t" +
            Math.sqrt(squares / size)
        );
    }

    public String getReportDetails() {
        StringBuilder text = new StringBuilder();
        counts.forEach((value, count) -> text.append("\t" + value + "\t" + count + "\n"));
        return text.toString();
    }

    public ArrayList<String> getCombinerOutput() {
        ArrayList<String> lines = new ArrayList<>();
        counts.forEach((value, count) -> lines.add(value + "\t" + count));
        return lines;
    }

    public TreeMap<Object, Object> getReportItems() {
        return counts;
    }

    public void reset() {
        counts = new TreeMap<>();
    }
}
