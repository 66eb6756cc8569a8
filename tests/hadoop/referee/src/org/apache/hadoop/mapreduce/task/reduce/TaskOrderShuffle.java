package org.apache.hadoop.mapreduce.task.reduce;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.TaskAttemptID;

/**
 * Drives Hadoop's fetcher and merge manager on one fixed schedule: map outputs arrive in task
 * order, and any merge that one sets off ends before the next arrives.
 *
 * <p>It lives in Hadoop's package because the fetcher and the merge threads are not public.
 */
public class TaskOrderShuffle<K, V> implements ShuffleConsumerPlugin<K, V> {
  private Context<K, V> context;
  private volatile Throwable mergeFailure;

  @Override
  public void init(Context<K, V> context) {
    this.context = context;
  }

  @Override
  public RawKeyValueIterator run() throws IOException, InterruptedException {
    MergeManagerImpl<K, V> merger = newMerger();
    ShuffleSchedulerImpl<K, V> scheduler = newScheduler();
    ShuffleClientMetrics metrics = ShuffleClientMetrics.create(context.getReduceId(), context.getJobConf());
    MergeThread<?, K, V> diskMerges = merger.getOnDiskMerger();
    try {
      for (var output : new TreeMap<>(context.getLocalMapFiles()).entrySet()) {
        fetch(Map.ofEntries(output), scheduler, merger, metrics);
        // A merge from memory can set off one on disk, so wait in that order.
        merger.waitForResource();
        diskMerges.waitForMerge();
        if (mergeFailure != null) {
          throw mergeFailure;
        }
      }
      return merger.close();
    } catch (Throwable failure) {
      throw new IOException(failure);
    } finally {
      scheduler.close();
    }
  }

  private void fetch(
      Map<TaskAttemptID, MapOutputFile> output,
      ShuffleSchedulerImpl<K, V> scheduler,
      MergeManager<K, V> merger,
      ShuffleClientMetrics metrics) {
    new LocalFetcher<>(
            context.getJobConf(),
            context.getReduceId(),
            scheduler,
            merger,
            context.getReporter(),
            metrics,
            TaskOrderShuffle::rethrow,
            context.getReduceTask().getShuffleSecret(),
            output)
        .work();
  }

  private MergeManagerImpl<K, V> newMerger() {
    return new MergeManagerImpl<>(
        context.getReduceId(),
        context.getJobConf(),
        context.getLocalFS(),
        context.getLocalDirAllocator(),
        context.getReporter(),
        context.getCodec(),
        context.getCombinerClass(),
        context.getCombineCollector(),
        context.getSpilledRecordsCounter(),
        context.getReduceCombineInputCounter(),
        context.getMergedMapOutputsCounter(),
        failure -> mergeFailure = failure,
        context.getMergePhase(),
        context.getMapOutputFile());
  }

  private ShuffleSchedulerImpl<K, V> newScheduler() {
    return new ShuffleSchedulerImpl<>(
        context.getJobConf(),
        context.getStatus(),
        context.getReduceId(),
        TaskOrderShuffle::rethrow,
        context.getCopyPhase(),
        context.getShuffledMapsCounter(),
        context.getReduceShuffleBytes(),
        context.getFailedShuffleCounter());
  }

  /** The fetcher would otherwise try again for ever. */
  private static void rethrow(Throwable failure) {
    throw new IllegalStateException(failure);
  }

  @Override
  public void close() {}
}
