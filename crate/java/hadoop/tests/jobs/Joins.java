import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.join.*;

/** CompositeInputFormat in both APIs. A capital in an expression stands for the table of that name. */
public class Joins extends Kit {
    static int jobs;

    public static void main(String[] args) throws Exception {
        put("A/1", "a\t1\nb\t2\nb\t3\nd\t4\ne\t5\ne\t6\n");
        put("A/2", "x\t7\n");
        put("B/1", "b\tp\nb\tq\nc\tr\ne\ts\n");
        put("B/2", "");
        put("C/1", "a\tU\nb\tV\nb\tW\nc\tX\ne\tY\nf\tZ\n");
        put("C/2", "w\tS\nx\tT\n");
        put("D/1", "");
        put("E/1", "c\t1\nb\t2\n");
        put("F/1", "d\t3\nb\t4\na\t5\n");
        for (String expression : new String[] {"inner(A,B,C)", "outer(A, B, C)", "override(A,C,B)", "inner(outer(A,B),C)",
                "outer(C,inner(A,B))"}) {
            System.out.println(expression);
            run(job(expression));
            runOld(expression);
        }
        jobs++;
        runOld("outer(override(B,A),C)");
        try (SequenceFile.Writer numbers = SequenceFile.createWriter(fs(), new JobConf(), new Path("numbers"), Text.class,
                IntWritable.class)) {
            numbers.append(new Text("c"), new IntWritable(1));
        }
        jobs++;
        attempt(() -> runOld("override(E,tbl(org.apache.hadoop.mapred.SequenceFileInputFormat,\"numbers\"))"));

        Job shuffled = job("outer(A,B)");
        shuffled.setNumReduceTasks(1);
        shuffled.setReducerClass(Describe.class);
        run(shuffled);
        Job backward = job("outer(E,F)");
        backward.getConfiguration().setClass(CompositeInputFormat.JOIN_COMPARATOR, Backward.class, WritableComparator.class);
        run(backward);
        for (String wrong : new String[] {"inner(A,D)", "left(A,B)", "inner(A,B", "inner(A,B))"}) attempt(() -> job(wrong).submit());
        System.out.println(CompositeInputFormat.compose("inner", KeyValueTextInputFormat.class, new Path("a"), new Path("b")));
        System.out.println(new TupleWritable(new Writable[] {new Text("unset"), new Text()}));
    }

    static String expand(String expression, Class<?> format) {
        return expression.replaceAll("\\b[A-F]\\b", "tbl(" + format.getName() + ",\"$0\")");
    }

    static Job job(String expression) throws IOException {
        Job job = job("join" + ++jobs, null, Mapper.class, Text.class, TupleWritable.class);
        job.getConfiguration().set(CompositeInputFormat.JOIN_EXPR, expand(expression, KeyValueTextInputFormat.class));
        job.setInputFormatClass(CompositeInputFormat.class);
        job.setNumReduceTasks(0);
        return job;
    }

    static void runOld(String expression) throws IOException {
        JobConf job = new JobConf();
        job.set("mapred.join.expr", expand(expression, org.apache.hadoop.mapred.KeyValueTextInputFormat.class));
        job.setInputFormat(org.apache.hadoop.mapred.join.CompositeInputFormat.class);
        job.setNumReduceTasks(0);
        org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(job, new Path("old" + jobs));
        JobClient.runJob(job);
        show("old" + jobs);
    }

    public static class Describe extends Reducer<Text, TupleWritable, Text, Text> {
        protected void reduce(Text key, Iterable<TupleWritable> tuples, Context context)
                throws IOException, InterruptedException {
            for (TupleWritable tuple : tuples) {
                List<Writable> present = new ArrayList<>();
                tuple.forEach(present::add);
                context.write(key, new Text(tuple.has(0) + " " + tuple.get(1).getClass().getSimpleName() + " " + present));
            }
        }
    }

    public static class Backward extends WritableComparator {
        public int compare(WritableComparable a, WritableComparable b) {
            return b.compareTo(a);
        }
    }
}
