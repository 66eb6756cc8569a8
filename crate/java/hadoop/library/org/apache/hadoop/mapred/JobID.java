package org.apache.hadoop.mapred;

public class JobID extends org.apache.hadoop.mapreduce.JobID {

    public JobID() {}

    public JobID(String tracker, int id) {
        super(tracker, id);
    }

    public static JobID downgrade(org.apache.hadoop.mapreduce.JobID id) {
        return id instanceof JobID ? (JobID) id : new JobID(id.getJtIdentifier(), id.getId());
    }

    public static JobID forName(String name) throws IllegalArgumentException {
        return (JobID) org.apache.hadoop.mapreduce.JobID.forName(name);
    }
}
