package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.*;
import shufflescope.ModelCluster;
import shufflescope.Splits;

/** Packs small files into one split, by node and by rack. */
public abstract class CombineFileInputFormat<K, V> extends FileInputFormat<K, V> {

    public static final String SPLIT_MINSIZE_PERNODE =
        "mapreduce.input.fileinputformat.split.minsize.per.node";
    public static final String SPLIT_MINSIZE_PERRACK =
        "mapreduce.input.fileinputformat.split.minsize.per.rack";

    private long maxSize;
    private long minSizeNode;
    private long minSizeRack;

    protected void setMaxSplitSize(long size) {
        maxSize = size;
    }

    protected void setMinSplitSizeNode(long size) {
        minSizeNode = size;
    }

    protected void setMinSplitSizeRack(long size) {
        minSizeRack = size;
    }

    protected boolean isSplitable(JobContext context, Path file) {
        return CompressionCodecFactory.isSplittable(file);
    }

    public abstract RecordReader<K, V> createRecordReader(
        InputSplit split,
        TaskAttemptContext context
    ) throws IOException;

    public List<InputSplit> getSplits(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        long max = maxSize != 0 ? maxSize : conf.getLong(SPLIT_MAXSIZE, 0);
        long node = minSizeNode != 0 ? minSizeNode : conf.getLong(SPLIT_MINSIZE_PERNODE, 0);
        long rack = minSizeRack != 0 ? minSizeRack : conf.getLong(SPLIT_MINSIZE_PERRACK, 0);
        checkOrder("pernode", node, "larger than maximum split size", max);
        checkOrder("per rack", rack, "larger than maximum split size", max);
        checkOrder("per node", node, "larger than minimum split size per rack", rack);

        List<FileStatus> files = new ArrayList<>(listStatus(job));
        files.removeIf(file -> file.isDirectory());
        String[] names = new String[files.size()];
        long[] lengths = new long[files.size()];
        boolean[] splittable = new boolean[files.size()];
        for (int i = 0; i < files.size(); i++) {
            names[i] = files.get(i).getPath().getName();
            lengths[i] = files.get(i).getLen();
            splittable[i] = isSplitable(job, files.get(i).getPath());
        }

        List<InputSplit> splits = new ArrayList<>();
        long[] limits = { max, node, rack };
        for (long[][] split : Splits.combined(names, lengths, splittable, limits)) {
            List<FileSplit> chunks = new ArrayList<>();
            for (int i = 0; i < split.length - 1; i++) {
                long[] chunk = split[i];
                Path path = files.get((int) chunk[Splits.FILE]).getPath();
                chunks.add(new FileSplit(path, chunk[Splits.START], chunk[Splits.LENGTH], null));
            }
            splits.add(new CombineFileSplit(chunks, ModelCluster.names(split[split.length - 1])));
        }
        return splits;
    }

    private static void checkOrder(String place, long size, String complaint, long limit)
        throws IOException {
        if (limit != 0 && size > limit) {
            throw new IOException(
                "Minimum split size " + place + " " + size + " cannot be " + complaint + " " + limit
            );
        }
    }
}
