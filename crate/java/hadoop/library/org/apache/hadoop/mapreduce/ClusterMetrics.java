package org.apache.hadoop.mapreduce;

/** The local runner is one node, with one slot for maps and one for reduces. Between jobs it is idle. */
public class ClusterMetrics {

    private final int submissions;

    ClusterMetrics(int submissions) {
        this.submissions = submissions;
    }

    public int getTotalJobSubmissions() {
        return submissions;
    }

    public int getTaskTrackerCount() {
        return 1;
    }

    public int getMapSlotCapacity() {
        return 1;
    }

    public int getReduceSlotCapacity() {
        return 1;
    }

    public int getRunningMaps() {
        return 0;
    }

    public int getRunningReduces() {
        return 0;
    }

    public int getOccupiedMapSlots() {
        return 0;
    }

    public int getOccupiedReduceSlots() {
        return 0;
    }

    public int getReservedMapSlots() {
        return 0;
    }

    public int getReservedReduceSlots() {
        return 0;
    }

    public int getBlackListedTaskTrackerCount() {
        return 0;
    }

    public int getGrayListedTaskTrackerCount() {
        return 0;
    }

    public int getDecommissionedTaskTrackerCount() {
        return 0;
    }
}
