package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** A connection to the local runner. As in Hadoop, it knows only the jobs that were submitted through it. */
public class Cluster {

    public enum JobTrackerStatus {
        INITIALIZING,
        RUNNING,
    }

    final Map<JobID, Job> jobs = new HashMap<>();
    private final Configuration conf;

    public Cluster(Configuration conf) throws IOException {
        this.conf = conf;
    }

    public Job getJob(JobID id) throws IOException, InterruptedException {
        return jobs.get(id);
    }

    public ClusterMetrics getClusterStatus() throws IOException, InterruptedException {
        return new ClusterMetrics(jobs.size());
    }

    public JobTrackerStatus getJobTrackerStatus() throws IOException, InterruptedException {
        return JobTrackerStatus.RUNNING;
    }

    public long getTaskTrackerExpiryInterval() throws IOException, InterruptedException {
        return 0;
    }

    public FileSystem getFileSystem() throws IOException, InterruptedException {
        return FileSystem.get(conf);
    }

    public void close() throws IOException {}
}
