package org.apache.hadoop.mapred.jobcontrol;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

public class Job extends ControlledJob {

    // These are the places of the states in their enum.
    public static final int SUCCESS = 0;
    public static final int WAITING = 1;
    public static final int RUNNING = 2;
    public static final int READY = 3;
    public static final int FAILED = 4;
    public static final int DEPENDENT_FAILED = 5;

    public Job(JobConf conf) throws IOException {
        super(conf);
    }

    public Job(JobConf conf, ArrayList<?> depending) throws IOException {
        super(org.apache.hadoop.mapreduce.Job.getInstance(conf), (List) depending);
    }

    public int getState() {
        return getJobState().ordinal();
    }

    public JobConf getJobConf() {
        return new JobConf(getJob().getConfiguration());
    }

    public void setJobConf(JobConf conf) {
        setJob(org.apache.hadoop.mapreduce.Job.getInstance(conf));
    }

    public JobClient getJobClient() {
        return new JobClient(getJob().getConfiguration());
    }

    public JobID getAssignedJobID() {
        return getMapredJobId() == null ? null : JobID.downgrade(getMapredJobId());
    }

    public String getMapredJobID() {
        return Objects.toString(getMapredJobId(), null);
    }

    public boolean addDependingJob(Job other) {
        return super.addDependingJob(other);
    }

    public ArrayList<Job> getDependingJobs() {
        return JobControl.asOld(getDependentJobs());
    }
}
