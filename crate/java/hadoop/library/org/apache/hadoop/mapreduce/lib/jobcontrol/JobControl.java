package org.apache.hadoop.mapreduce.lib.jobcontrol;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import shufflescope.Engine;
import shufflescope.RunsAtOnce;
import shufflescope.Threads;

/**
 * Its thread runs every job that is ready when it starts, and does so again whenever a job is
 * added.
 */
public class JobControl implements Runnable, RunsAtOnce {

    public enum ThreadState {
        RUNNING,
        SUSPENDED,
        STOPPED,
        STOPPING,
        READY,
    }

    private final String group;
    private final List<ControlledJob> jobs = new ArrayList<>();
    private final List<ControlledJob> finished = new ArrayList<>();
    private ThreadState state = ThreadState.READY;

    public JobControl(String group) {
        this.group = group;
    }

    public String addJob(ControlledJob job) {
        job.setJobID(group + (jobs.size() + finished.size()));
        job.state = ControlledJob.State.WAITING;
        jobs.add(job);
        if (state == ThreadState.RUNNING) runReadyJobs();
        return job.getJobID();
    }

    public String addJob(org.apache.hadoop.mapred.jobcontrol.Job job) {
        return addJob((ControlledJob) job);
    }

    public void addJobCollection(Collection<ControlledJob> all) {
        for (ControlledJob job : all) addJob(job);
    }

    /** On Hadoop this returns only once another thread has called `stop`. */
    public void run() {
        state = ThreadState.RUNNING;
        runReadyJobs();
        if (Threads.current != Threads.MAIN) return;
        Threads.runAll(Threads.FOREVER);
        if (state != ThreadState.STOPPED) throw Engine.stopAtJobControl();
    }

    private void runReadyJobs() {
        for (boolean hasRun = true; hasRun; ) {
            List<ControlledJob> ready = new ArrayList<>();
            for (ControlledJob job : new ArrayList<>(jobs)) {
                if (job.checkState() == ControlledJob.State.READY) {
                    ready.add(job);
                } else if (job.isCompleted()) {
                    jobs.remove(job);
                    finished.add(job);
                }
            }
            for (ControlledJob job : ready) job.submit();
            hasRun = !ready.isEmpty();
        }
    }

    public boolean allFinished() {
        return Threads.poll(jobs::isEmpty);
    }

    public ThreadState getThreadState() {
        return state;
    }

    public void stop() {
        state = ThreadState.STOPPED;
    }

    public void suspend() {
        if (state == ThreadState.RUNNING) state = ThreadState.SUSPENDED;
    }

    public void resume() {
        if (state != ThreadState.SUSPENDED) return;
        state = ThreadState.RUNNING;
        runReadyJobs();
    }

    public List<ControlledJob> getWaitingJobList() {
        return new ArrayList<>(jobs);
    }

    public List<ControlledJob> getReadyJobsList() {
        return new ArrayList<>();
    }

    public List<ControlledJob> getRunningJobList() {
        return new ArrayList<>();
    }

    public List<ControlledJob> getSuccessfulJobList() {
        return finished(true);
    }

    public List<ControlledJob> getFailedJobList() {
        return finished(false);
    }

    private List<ControlledJob> finished(boolean succeeded) {
        List<ControlledJob> found = new ArrayList<>(finished);
        found.removeIf(job -> (job.state == ControlledJob.State.SUCCESS) != succeeded);
        return found;
    }
}
