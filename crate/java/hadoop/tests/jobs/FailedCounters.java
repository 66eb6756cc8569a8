import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** What a driver finds in the counters of a job whose reducer failed. */
public class FailedCounters extends Kit {
    public static class Picky extends Sum {
        protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
                throws IOException, InterruptedException {
            context.getCounter("words", "seen").increment(1);
            if (word.toString().equals("c")) throw new IOException("not this one");
            super.reduce(word, counts, context);
        }
    }

    public static void main(String[] args) throws Exception {
        put("in/1", "a b c\n");
        put("in/2", "d e\n");
        for (int reducers = 1; reducers <= 2; reducers++) {
            Job job = job("out" + reducers, "in", Words.class, Text.class, IntWritable.class);
            job.setReducerClass(Picky.class);
            job.setNumReduceTasks(reducers);
            run(job);
            System.out.println(counters(job.getCounters()));
            System.out.println(job.getCounters().findCounter(TaskCounter.REDUCE_SHUFFLE_BYTES).getValue());
            System.out.println(job.getCounters().findCounter(TaskCounter.MERGED_MAP_OUTPUTS).getValue());
        }
    }
}
