import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.jobcontrol.*;
import org.apache.hadoop.mapred.lib.*;

/** The old API's MultipleOutputs, chains, samplers, JobControl, counters and view of the cluster. */
public class OldLibrary {
    public static void main(String[] args) throws Exception {
        Kit.put("in/a", "m\t1\nc\t2\nx\t3\na\t4\n");
        Kit.put("in/b", "q\t5\nf\t6\nm\t7\n");
        Kit.put("in/c", "z\t8\nb\t9\n");
        Kit.put("in/d", "k\t0\n");

        JobConf job = job("chain");
        JobConf own = new JobConf(false);
        own.set("mark", "!");
        ChainMapper.addMapper(job, Mark.class, Text.class, Text.class, Text.class, Text.class, true, own);
        ChainMapper.addMapper(job, Mark.class, Text.class, Text.class, Text.class, Text.class, false, null);
        ChainReducer.setReducer(job, Shelve.class, Text.class, Text.class, Text.class, Text.class, false, null);
        ChainReducer.addMapper(job, Mark.class, Text.class, Text.class, Text.class, Text.class, true, new JobConf(false));
        LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
        MultipleOutputs.addNamedOutput(job, "all", SequenceFileOutputFormat.class, Text.class, IntWritable.class);
        MultipleOutputs.addMultiNamedOutput(job, "half", TextOutputFormat.class, Text.class, Text.class);
        MultipleOutputs.setCountersEnabled(job, true);
        FileInputFormat.setInputPaths(job, "in/b");
        job.setNumReduceTasks(3);
        JobClient client = new JobClient(job);
        RunningJob running = client.submitJob(job);
        running.waitForCompletion();
        Kit.show("chain");
        Counters counters = running.getCounters();
        for (Counters.Counter counter : counters.getGroup(MultipleOutputs.class.getName())) {
            System.out.println(counter.getName() + " " + counter.getCounter());
        }
        System.out.println(counters.getCounter(Task.Counter.MAP_INPUT_RECORDS));
        for (String name : new String[] {"all", "part", "a_b"}) {
            Kit.attempt(() -> MultipleOutputs.addNamedOutput(job, name, TextOutputFormat.class, Text.class, Text.class));
        }
        Kit.attempt(() -> new MultipleOutputs(job).getCollector("all", "x", Reporter.NULL));
        Kit.attempt(() -> new MultipleOutputs(job).getCollector("none", Reporter.NULL));

        ClusterStatus status = client.getClusterStatus();
        System.out.println(status.getTaskTrackers() + " " + status.getMaxMapTasks() + " " + status.getJobTrackerStatus() + " "
                + client.getClusterStatus(true).getTaskTrackers() + " " + client.getJob(running.getID()).getJobName() + " "
                + new JobClient(job).getJob(running.getID()) + " " + JobID.forName("job_7_12"));
        totalOrder();
        groups();
    }

    static void totalOrder() throws Exception {
        JobConf job = job("total");
        KeyValueTextInputFormat format = new KeyValueTextInputFormat();
        format.configure(job);
        job.setNumMapTasks(1);
        for (InputSampler.Sampler<Text, Text> sampler : List.<InputSampler.Sampler<Text, Text>>of(
                new InputSampler.SplitSampler<>(4, 2), new InputSampler.IntervalSampler<>(0.4, 2))) {
            System.out.println(Arrays.asList((Object[]) sampler.getSample(format, job)));
        }
        job.setNumReduceTasks(2);
        job.setPartitionerClass(TotalOrderPartitioner.class);
        TotalOrderPartitioner.setPartitionFile(job, new Path("cuts"));
        Kit.attempt(() -> InputSampler.writePartitionFile(job, new InputSampler.SplitSampler<Text, Text>(8)));
        JobConf sampling = new JobConf(job);
        sampling.set("mapreduce.job.inputformat.class", "org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat");
        InputSampler.writePartitionFile(sampling, new InputSampler.RandomSampler<Text, Text>(1, 100));

        Job controlled = new Job(job);
        JobControl control = new JobControl("old");
        control.addJob(controlled);
        Thread thread = new Thread(() -> control.run());
        thread.setDaemon(true);
        thread.start();
        while (!control.allFinished()) Thread.yield();
        control.stop();
        System.out.println(controlled.getState() + " " + control.getSuccessfulJobs().size());
        Kit.show("total");
    }

    static void groups() throws IOException {
        org.apache.hadoop.mapreduce.Counters counters = new org.apache.hadoop.mapreduce.Counters();
        org.apache.hadoop.mapreduce.CounterGroup group = counters.addGroup("g", "Group"), copy = counters.getGroup("h");
        group.addCounter("b", "Bee", 300);
        group.addCounter("b", "Other", 400);
        group.findCounter("a", "a").increment(2);
        DataOutputBuffer out = new DataOutputBuffer();
        group.write(out);
        copy.readFields(new DataInputStream(new ByteArrayInputStream(out.getData())));
        System.out.println(new BytesWritable(out.getData(), out.getLength()) + " " + copy.equals(group) + " "
                + (copy.hashCode() == group.hashCode()) + " " + group.findCounter("c", false));
        copy.incrAllCounters(group);
        Counters old = new Counters(counters);
        old.incrCounter("g", "a", 1);
        System.out.println(counters + "\n" + Counters.sum(old, old).makeCompactString() + " " + old.getGroupNames());
    }

    static JobConf job(String name) {
        JobConf job = new JobConf();
        job.setJobName(name);
        job.setInt("mapreduce.task.io.sort.mb", 1);
        job.setInputFormat(KeyValueTextInputFormat.class);
        job.setOutputKeyClass(Text.class);
        FileInputFormat.setInputPaths(job, "in");
        FileOutputFormat.setOutputPath(job, new Path(name));
        return job;
    }

    /** Changes the value that it is given, and writes it twice. */
    public static class Mark extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
        String mark;

        public void configure(JobConf job) {
            mark = job.get("mark", "+");
        }

        public void map(Text key, Text value, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {
            value.set(value + mark);
            out.collect(key, value);
            if (mark.equals("!")) out.collect(key, value);
        }
    }

    public static class Shelve extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
        MultipleOutputs outputs;

        public void configure(JobConf job) {
            outputs = new MultipleOutputs(job);
        }

        public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter)
                throws IOException {
            while (values.hasNext()) {
                Text value = values.next();
                out.collect(key, value);
                outputs.getCollector("half", key.charAt(0) < 'n' ? "low" : "high", reporter).collect(key, value);
            }
            outputs.getCollector("all", reporter).collect(key, new IntWritable(1));
        }

        public void close() throws IOException {
            outputs.close();
        }
    }
}
