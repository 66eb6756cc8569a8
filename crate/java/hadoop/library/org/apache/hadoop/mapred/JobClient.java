package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Job;

public class JobClient extends Configured implements AutoCloseable {

    private final Cluster cluster = new Cluster(getConf());

    public JobClient() {}

    public JobClient(Configuration conf) throws IOException {
        super(conf);
    }

    public static RunningJob runJob(JobConf conf) throws IOException {
        RunningJob job = new JobClient(conf).submitJob(conf);
        if (!job.isSuccessful()) throw new IOException("Job failed!");
        return job;
    }

    public RunningJob submitJob(JobConf conf) throws IOException {
        conf.setBooleanIfUnset("mapred.mapper.new-api", false);
        conf.setBooleanIfUnset("mapred.reducer.new-api", false);
        Job job = Job.getInstance(conf);
        job.submit();
        cluster.jobs.put(job.getJobID(), job);
        return new RunningJob(job);
    }

    public boolean monitorAndPrintJob(JobConf conf, RunningJob job)
        throws IOException, InterruptedException {
        return job.isSuccessful();
    }

    public RunningJob getJob(JobID id) throws IOException {
        Job job = cluster.getJob(id);
        return job == null ? null : new RunningJob(job);
    }

    public RunningJob getJob(String id) throws IOException {
        return getJob(JobID.forName(id));
    }

    public Cluster getClusterHandle() {
        return cluster;
    }

    public ClusterStatus getClusterStatus() throws IOException {
        return getClusterStatus(false);
    }

    public ClusterStatus getClusterStatus(boolean isDetailed) throws IOException {
        return new ClusterStatus(cluster, isDetailed);
    }

    public int getDefaultMaps() throws IOException {
        return getClusterStatus().getMaxMapTasks();
    }

    public int getDefaultReduces() throws IOException {
        return getClusterStatus().getMaxReduceTasks();
    }

    public FileSystem getFs() throws IOException {
        return cluster.getFileSystem();
    }

    public void close() throws IOException {}
}
