package org.apache.hadoop.mapreduce.lib.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.*;

public class CombineFileSplit extends InputSplit implements Writable {

    final List<FileSplit> chunks = new ArrayList<>();
    private String[] locations;

    public CombineFileSplit() {}

    public CombineFileSplit(CombineFileSplit other) throws IOException {
        this(other.chunks, other.getLocations());
    }

    public CombineFileSplit(Path[] files, long[] lengths) {
        this(files, new long[files.length], lengths, null);
    }

    CombineFileSplit(List<FileSplit> chunks, String[] locations) {
        this.chunks.addAll(chunks);
        this.locations = locations;
    }

    public CombineFileSplit(Path[] files, long[] starts, long[] lengths, String[] locations) {
        this.locations = locations;
        for (int i = 0; i < files.length; i++) chunks.add(
            new FileSplit(files[i], starts[i], lengths[i], null)
        );
    }

    public int getNumPaths() {
        return chunks.size();
    }

    public Path getPath(int i) {
        return chunks.get(i).getPath();
    }

    public long getOffset(int i) {
        return chunks.get(i).getStart();
    }

    public long getLength(int i) {
        return chunks.get(i).getLength();
    }

    public String[] getLocations() throws IOException {
        return locations == null ? new String[0] : locations;
    }

    public long getLength() {
        long total = 0;
        for (FileSplit chunk : chunks) total += chunk.getLength();
        return total;
    }

    public Path[] getPaths() {
        Path[] paths = new Path[chunks.size()];
        for (int i = 0; i < paths.length; i++) paths[i] = getPath(i);
        return paths;
    }

    public long[] getStartOffsets() {
        long[] starts = new long[chunks.size()];
        for (int i = 0; i < starts.length; i++) starts[i] = getOffset(i);
        return starts;
    }

    public long[] getLengths() {
        long[] lengths = new long[chunks.size()];
        for (int i = 0; i < lengths.length; i++) lengths[i] = getLength(i);
        return lengths;
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(chunks.size());
        for (FileSplit chunk : chunks) chunk.write(out);
    }

    public void readFields(DataInput in) throws IOException {
        chunks.clear();
        for (int left = in.readInt(); left > 0; left--) {
            FileSplit chunk = new FileSplit();
            chunk.readFields(in);
            chunks.add(chunk);
        }
    }

    public String toString() {
        List<String> parts = new ArrayList<>();
        for (FileSplit chunk : chunks) {
            parts.add(
                chunk.getPath().location() + ":" + chunk.getStart() + "+" + chunk.getLength()
            );
        }
        return parts.isEmpty() ? "" : "Paths:" + String.join(",", parts);
    }
}
