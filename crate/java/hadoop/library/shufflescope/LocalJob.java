package shufflescope;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** A submitted job. The engine runs its tasks, and calls back here for each attempt's Java. */
public final class LocalJob {

    private static int submitted;

    public final JobID id;
    public boolean succeeded;
    public boolean isKilled;
    /** The local runner gives no reason. */
    public String failureInfo = "NA";
    private final JobConf conf;
    private final List<StoredSplit> splits = new ArrayList<>();
    private final Map<String, TaskAttempt> openAttempts = new HashMap<>();
    /** The counters of each task's last committed attempt. The maps are numbered first. */
    private final Map<Integer, Counters> committed = new TreeMap<>();
    private final List<Counters> taskCounters = new ArrayList<>();
    private long[] frameworkCounters;
    private final Counters jobCounters = new Counters();
    /** The map that is running, for its combiner. */
    private MapTask currentMap;

    /**
     * What goes wrong before the tasks start is thrown to the driver. After that, an error only
     * fails the job.
     */
    public static LocalJob submit(Job job) throws Exception {
        JobConf conf = (JobConf) job.getConfiguration();
        job.chooseApi();
        JobClasses chosen = new JobClasses(conf);
        String[] properties = conf.changes();
        override(conf);
        job.chooseApi();
        // Hadoop's local runner does this. Only the old API's splits depend on it.
        if (!ModelCluster.isUsed()) conf.setInt(MRJobConfig.NUM_MAPS, 1);

        if (conf.getNumReduceTasks() == 0 ? conf.getUseNewMapper() : conf.getUseNewReducer()) {
            ReflectionUtils.newInstance(job.getOutputFormatClass(), conf).checkOutputSpecs(job);
        } else {
            OldApi.checkOutput(conf);
        }
        submitted++;
        String tracker = ModelCluster.isUsed()
            ? ModelCluster.accept(conf.changes(), submitted)
            : "local1";
        job.setJobID(new JobID(tracker, submitted));
        CacheFiles.qualify(conf);
        List<?> splits = conf.getUseNewMapper()
            ? ReflectionUtils.newInstance(job.getInputFormatClass(), conf).getSplits(job)
            : OldApi.splits(conf);
        Splits.checkCount(splits.size());
        conf.setInt(MRJobConfig.NUM_MAPS, splits.size());
        LocalJob local = new LocalJob(job.getJobID(), conf, splits);
        CacheFiles.unpackArchives(local.conf, local.id);
        local.run(chosen, properties);
        return local;
    }

    /** Sets what the user has chosen in place of the driver's own settings. */
    private static void override(Configuration conf) {
        String[] pairs = Engine.overrides();
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i].equals(MRJobConfig.COMBINE_CLASS_ATTR)) conf.unset(
                "mapred.combiner.class"
            );
            if (pairs[i + 1].isEmpty()) conf.unset(pairs[i]);
            else conf.set(pairs[i], pairs[i + 1]);
        }
    }

    private LocalJob(JobID id, JobConf driverConf, List<?> found) throws Exception {
        this.id = id;
        conf = new JobConf(driverConf);
        conf.dropEmptyValues();
        StoredSplit[] stored = new StoredSplit[found.size()];
        long[] lengths = new long[stored.length];
        for (int i = 0; i < stored.length; i++) {
            stored[i] = new StoredSplit(found.get(i));
            lengths[i] = stored[i].length;
        }
        int[] order = Splits.taskOrder(lengths);
        // A run on a sample takes only some of the splits.
        int stride = Engine.splitStride(order.length);
        for (int i = 0; i < order.length; i += stride) splits.add(stored[order[i]]);
    }

    private void run(JobClasses chosen, String[] properties) throws Exception {
        String output = conf.get(FileOutputFormat.OUTDIR);
        Engine.openJob(
            this,
            conf.getJobName(),
            output == null ? null : new Path(output).location(),
            chosen,
            properties
        );
        JobContext context = new JobContextImpl(conf, id);
        OutputCommitter committer = null;
        try {
            for (StoredSplit split : splits) {
                Engine.addSplit();
                describe(split.original);
                if (ModelCluster.isUsed()) Engine.setHosts(ModelCluster.numbers(split.hosts()));
            }
            CacheFiles.link(conf);
            committer = committerFor(new TaskAttemptContextImpl(conf, idOf(true, 0, 0)));
            committer.setupJob(context);
            succeeded = Engine.runTasks(new JobClasses(conf), conf.changes(), conf);
            if (succeeded) committer.commitJob(context);
        } catch (Throwable thrown) {
            succeeded = false;
            Engine.failJob(thrown);
        }
        if (!succeeded && committer != null) abortJob(committer, context);
        CacheFiles.release(conf, id);
        gatherCounters();
        if (ModelCluster.isUsed()) askCluster();
        frameworkCounters = Engine.closeJob();
    }

    private static void abortJob(OutputCommitter committer, JobContext context) {
        try {
            committer.abortJob(context, JobStatus.State.FAILED);
        } catch (Throwable ignored) {
            // The job has already failed, for a reason that matters more.
        }
    }

    private void gatherCounters() {
        Counters sum = new Counters(Integer.MAX_VALUE);
        for (Map.Entry<Integer, Counters> task : committed.entrySet()) {
            if (!Engine.hasSucceeded(task.getKey())) continue;
            taskCounters.add(task.getValue());
            sum.addRenaming(task.getValue());
        }
        openAttempts.clear();
        for (CounterGroup group : sum) {
            for (Counter counter : group) {
                Engine.addCounter(
                    group.getDisplayName(),
                    counter.getDisplayName(),
                    counter.getValue()
                );
            }
        }
    }

    private void askCluster() {
        isKilled = ModelCluster.isKilled();
        failureInfo = ModelCluster.failureInfo();
        for (JobCounter key : JobCounter.values()) {
            long value = ModelCluster.jobCounter(key.displayName);
            if (value > 0) jobCounters.findCounter(key).setValue(value);
        }
    }

    private static void describe(Object split) {
        if (split instanceof FileSplit) {
            FileSplit file = (FileSplit) split;
            if (file.getPath() != null) addChunk(file.getPath(), file.getStart(), file.getLength());
        } else if (split instanceof CombineFileSplit) {
            CombineFileSplit all = (CombineFileSplit) split;
            for (int i = 0; i < all.getNumPaths(); i++) {
                addChunk(all.getPath(i), all.getOffset(i), all.getLength(i));
            }
        } else if (split instanceof org.apache.hadoop.mapred.FileSplit) {
            describe(((org.apache.hadoop.mapred.FileSplit) split).split);
        } else if (split instanceof WrappedSplit) {
            describe(((WrappedSplit) split).unwrap());
        }
    }

    private static void addChunk(Path path, long start, long length) {
        Engine.addChunk(path.location(), start, length);
    }

    private TaskAttemptID idOf(boolean isMap, int task, int attempt) {
        TaskType type = isMap ? TaskType.MAP : TaskType.REDUCE;
        return new TaskAttemptID(new TaskID(id, type, task), attempt);
    }

    static OutputCommitter committerFor(TaskAttemptContext context) throws Exception {
        JobConf conf = (JobConf) context.getConfiguration();
        if (!conf.getUseNewMapper()) return OldApi.committer(context);
        return ReflectionUtils.newInstance(context.getOutputFormatClass(), conf).getOutputCommitter(
            context
        );
    }

    /**
     * A limit on counters can be broken by the sum alone, and Hadoop notices only when it is asked
     * for.
     */
    public Counters counters() {
        Counters sum = new Counters();
        sum.setFramework(frameworkCounters, conf.getNumReduceTasks());
        sum.incrAllCounters(jobCounters);
        for (Counters counters : taskCounters) sum.addRenaming(counters);
        return sum;
    }

    // The engine calls these six, each for one attempt.

    void map(boolean isMap, int task, int attempt) throws Exception {
        currentMap = new MapTask(new JobConf(conf), idOf(isMap, task, attempt), splits.get(task));
        runTask(currentMap);
    }

    void combine(boolean isMap, int task, int attempt) throws Exception {
        currentMap.combine();
    }

    void chooseSort(boolean isMap, int task, int attempt) {
        JobConf own = new JobConf(conf);
        Engine.sortBy(own.getOutputKeyComparator(), own.getMapOutputKeyClass());
    }

    void reduce(boolean isMap, int task, int attempt) throws Exception {
        runTask(new ReduceTask(new JobConf(conf), idOf(isMap, task, attempt)));
    }

    void commit(boolean isMap, int task, int attempt) throws Exception {
        String name = idOf(isMap, task, attempt).toString();
        openAttempts.get(name).commit();
        committed.put(isMap ? task : splits.size() + task, openAttempts.remove(name).counters);
    }

    void abort(boolean isMap, int task, int attempt) throws Exception {
        TaskAttempt ended = openAttempts.remove(idOf(isMap, task, attempt).toString());
        if (ended != null) ended.abort();
    }

    private void runTask(TaskAttempt task) throws Exception {
        openAttempts.put(task.getTaskAttemptID().toString(), task);
        task.start();
        task.run();
    }
}
