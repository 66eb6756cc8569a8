package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

public class RunningJob {

    private final Job job;

    RunningJob(Job job) {
        this.job = job;
    }

    public String getJobName() {
        return job.getJobName();
    }

    public JobID getID() {
        return JobID.downgrade(job.getJobID());
    }

    public String getJobID() {
        return job.getJobID().toString();
    }

    public Configuration getConfiguration() {
        return job.getConfiguration();
    }

    public void waitForCompletion() throws IOException {}

    public boolean isComplete() throws IOException {
        return true;
    }

    public boolean isSuccessful() throws IOException {
        return job.isSuccessful();
    }

    public float mapProgress() throws IOException {
        return job.mapProgress();
    }

    public float reduceProgress() throws IOException {
        return job.reduceProgress();
    }

    public Counters getCounters() throws IOException {
        return new Counters(job.getCounters());
    }

    public void killJob() throws IOException {}
}
