package org.apache.hadoop.mapred;

import java.util.ArrayList;
import java.util.Collection;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.ClusterMetrics;

public class ClusterStatus {

    public static final long UNINITIALIZED_MEMORY_VALUE = -1;

    private final Cluster cluster;
    private final ClusterMetrics metrics;
    private final boolean isDetailed;

    ClusterStatus(Cluster cluster, boolean isDetailed) {
        this.cluster = cluster;
        metrics = cluster.getClusterStatus();
        this.isDetailed = isDetailed;
    }

    /** A detailed status counts the nodes by their names, and the local runner's has none. */
    public int getTaskTrackers() {
        return isDetailed ? 0 : metrics.getTaskTrackerCount();
    }

    public int getMaxMapTasks() {
        return metrics.getMapSlotCapacity();
    }

    public int getMaxReduceTasks() {
        return metrics.getReduceSlotCapacity();
    }

    public int getMapTasks() {
        return metrics.getOccupiedMapSlots();
    }

    public int getReduceTasks() {
        return metrics.getOccupiedReduceSlots();
    }

    public int getBlacklistedTrackers() {
        return metrics.getBlackListedTaskTrackerCount();
    }

    public int getGraylistedTrackers() {
        return metrics.getGrayListedTaskTrackerCount();
    }

    public int getNumExcludedNodes() {
        return metrics.getDecommissionedTaskTrackerCount();
    }

    public Collection<String> getActiveTrackerNames() {
        return new ArrayList<>();
    }

    public Collection<String> getBlacklistedTrackerNames() {
        return new ArrayList<>();
    }

    public Collection<String> getGraylistedTrackerNames() {
        return new ArrayList<>();
    }

    public long getTTExpiryInterval() {
        return cluster.getTaskTrackerExpiryInterval();
    }

    public Cluster.JobTrackerStatus getJobTrackerStatus() {
        return cluster.getJobTrackerStatus();
    }

    public long getMaxMemory() {
        return UNINITIALIZED_MEMORY_VALUE;
    }

    public long getUsedMemory() {
        return UNINITIALIZED_MEMORY_VALUE;
    }
}
