package org.apache.hadoop.mapreduce;

public class JobID extends ID {

    private final String tracker;

    public JobID() {
        this("", 0);
    }

    public JobID(String tracker, int id) {
        super(id);
        this.tracker = tracker;
    }

    public String getJtIdentifier() {
        return tracker;
    }

    public String toString() {
        return "job_" + tracker + "_" + padded(id, 4);
    }

    public static JobID forName(String name) throws IllegalArgumentException {
        if (name == null) return null;
        String[] parts = name.split("_");
        try {
            if (
                parts.length == 3 && parts[0].equals("job")
            ) return new org.apache.hadoop.mapred.JobID(parts[1], Integer.parseInt(parts[2]));
        } catch (NumberFormatException malformed) {
            // It is reported below.
        }
        throw new IllegalArgumentException("JobId string : " + name + " is not properly formed");
    }
}
