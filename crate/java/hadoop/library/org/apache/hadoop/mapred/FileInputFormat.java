package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.*;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import shufflescope.InputFiles;
import shufflescope.ModelCluster;
import shufflescope.Splits;

public abstract class FileInputFormat<K, V> implements InputFormat<K, V> {

    public static final Logger LOG = LoggerFactory.getLogger(FileInputFormat.class);

    private long formatMinSize = 1;

    public static void addInputPath(JobConf job, Path path) {
        InputFiles.add(job, path);
    }

    public static void addInputPaths(JobConf job, String paths) {
        InputFiles.add(job, InputFiles.parse(paths));
    }

    public static void setInputPaths(JobConf job, Path... paths) {
        InputFiles.set(job, paths);
    }

    public static void setInputPaths(JobConf job, String paths) {
        InputFiles.set(job, InputFiles.parse(paths));
    }

    public static Path[] getInputPaths(JobConf job) {
        return InputFiles.paths(job);
    }

    public static PathFilter getInputPathFilter(JobConf job) {
        return InputFiles.filter(job);
    }

    public static void setInputPathFilter(JobConf job, Class<? extends PathFilter> filter) {
        job.setClass("mapreduce.input.pathFilter.class", filter, PathFilter.class);
    }

    protected void setMinSplitSize(long size) {
        formatMinSize = size;
    }

    protected boolean isSplitable(FileSystem fs, Path file) {
        return true;
    }

    protected long computeSplitSize(long goal, long min, long blockSize) {
        return Splits.splitSize(blockSize, min, goal);
    }

    protected FileStatus[] listStatus(JobConf job) throws IOException {
        InputFiles found = new InputFiles(job);
        if (!found.problems.isEmpty()) throw new InvalidInputException(found.problems);
        return found.files.toArray(new FileStatus[0]);
    }

    /** Unlike the new API, this tries to make a given number of splits, and has no maximum size. */
    public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
        List<FileStatus> files = new ArrayList<>();
        long total = 0;
        long min = Math.max(
            job.getLong("mapreduce.input.fileinputformat.split.minsize", 1),
            formatMinSize
        );
        for (FileStatus file : listStatus(job)) {
            if (InputFiles.skips(file, job)) continue;
            files.add(file);
            total += file.getLen();
        }
        List<InputSplit> splits = new ArrayList<>();
        for (FileStatus file : files) {
            Path path = file.getPath();
            long size = file.getLen();
            if (size > 0 && isSplitable(path.getFileSystem(job), path)) {
                size = computeSplitSize(Splits.goalSize(total, wanted), min, file.getBlockSize());
            }
            for (long[] chunk : Splits.bySize(file.getLen(), size)) {
                String[] hosts = ModelCluster.hosts(file, chunk[Splits.START]);
                splits.add(new FileSplit(path, chunk[Splits.START], chunk[Splits.LENGTH], hosts));
            }
            Splits.checkCount(splits.size());
        }
        return splits.toArray(new InputSplit[0]);
    }
}
