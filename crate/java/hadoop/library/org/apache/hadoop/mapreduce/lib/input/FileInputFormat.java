package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.*;
import shufflescope.InputFiles;
import shufflescope.ModelCluster;
import shufflescope.Splits;

public abstract class FileInputFormat<K, V> extends InputFormat<K, V> {

    public static final String INPUT_DIR = "mapreduce.input.fileinputformat.inputdir";
    public static final String SPLIT_MAXSIZE = "mapreduce.input.fileinputformat.split.maxsize";
    public static final String SPLIT_MINSIZE = "mapreduce.input.fileinputformat.split.minsize";
    public static final String PATHFILTER_CLASS = "mapreduce.input.pathFilter.class";
    public static final String NUM_INPUT_FILES = "mapreduce.input.fileinputformat.numinputfiles";
    public static final String INPUT_DIR_RECURSIVE =
        "mapreduce.input.fileinputformat.input.dir.recursive";
    public static final String INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS =
        "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs";

    public static void addInputPath(Job job, Path path) throws IOException {
        InputFiles.add(job.getConfiguration(), path);
    }

    public static void setInputPaths(Job job, Path... paths) throws IOException {
        InputFiles.set(job.getConfiguration(), paths);
    }

    public static void setInputPaths(Job job, String paths) throws IOException {
        setInputPaths(job, InputFiles.parse(paths));
    }

    public static Path[] getInputPaths(JobContext job) {
        return InputFiles.paths(job.getConfiguration());
    }

    public static void setMinInputSplitSize(Job job, long size) {
        job.getConfiguration().setLong(SPLIT_MINSIZE, size);
    }

    public static void setMaxInputSplitSize(Job job, long size) {
        job.getConfiguration().setLong(SPLIT_MAXSIZE, size);
    }

    public static long getMinSplitSize(JobContext job) {
        return job.getConfiguration().getLong(SPLIT_MINSIZE, 1);
    }

    public static long getMaxSplitSize(JobContext job) {
        return job.getConfiguration().getLong(SPLIT_MAXSIZE, Long.MAX_VALUE);
    }

    public static PathFilter getInputPathFilter(JobContext job) {
        return InputFiles.filter(job.getConfiguration());
    }

    public static void addInputPaths(Job job, String paths) throws IOException {
        InputFiles.add(job.getConfiguration(), InputFiles.parse(paths));
    }

    public static void setInputPathFilter(Job job, Class<? extends PathFilter> filter) {
        job.getConfiguration().setClass(PATHFILTER_CLASS, filter, PathFilter.class);
    }

    public static void setInputDirRecursive(Job job, boolean isRecursive) {
        job.getConfiguration().setBoolean(INPUT_DIR_RECURSIVE, isRecursive);
    }

    public static boolean getInputDirRecursive(JobContext job) {
        return job.getConfiguration().getBoolean(INPUT_DIR_RECURSIVE, false);
    }

    protected long getFormatMinSplitSize() {
        return 1;
    }

    protected boolean isSplitable(JobContext context, Path file) {
        return true;
    }

    protected long computeSplitSize(long blockSize, long min, long max) {
        return Splits.splitSize(blockSize, min, max);
    }

    protected FileSplit makeSplit(Path file, long start, long length, String[] hosts) {
        return new FileSplit(file, start, length, hosts);
    }

    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        InputFiles found = new InputFiles(job.getConfiguration());
        if (!found.problems.isEmpty()) throw new InvalidInputException(found.problems);
        return found.files;
    }

    public List<InputSplit> getSplits(JobContext job) throws IOException {
        long min = Math.max(getFormatMinSplitSize(), getMinSplitSize(job));
        long max = getMaxSplitSize(job);
        List<InputSplit> splits = new ArrayList<>();
        List<FileStatus> files = listStatus(job);
        for (FileStatus file : files) {
            if (InputFiles.skips(file, job.getConfiguration())) continue;
            Path path = file.getPath();
            long size = file.getLen();
            if (size > 0 && isSplitable(job, path)) {
                size = computeSplitSize(file.getBlockSize(), min, max);
            }
            for (long[] chunk : Splits.bySize(file.getLen(), size)) {
                String[] hosts = ModelCluster.hosts(file, chunk[Splits.START]);
                splits.add(makeSplit(path, chunk[Splits.START], chunk[Splits.LENGTH], hosts));
            }
            Splits.checkCount(splits.size());
        }
        job.getConfiguration().setLong(NUM_INPUT_FILES, files.size());
        return splits;
    }
}
