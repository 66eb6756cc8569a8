package org.apache.hadoop.mapreduce;

import shufflescope.LocalJob;

public class JobStatus {

    public enum State {
        RUNNING,
        SUCCEEDED,
        FAILED,
        PREP,
        KILLED,
    }

    private final LocalJob job;

    JobStatus(LocalJob job) {
        this.job = job;
    }

    public JobID getJobID() {
        return job.id;
    }

    public State getState() {
        if (job.isKilled) return State.KILLED;
        return job.succeeded ? State.SUCCEEDED : State.FAILED;
    }

    public boolean isJobComplete() {
        return true;
    }

    public String getFailureInfo() {
        return job.failureInfo;
    }
}
