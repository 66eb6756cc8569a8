import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A sound program, which each test spoils in one way. */
public class Scores {
    public static class Pupil implements WritableComparable<Pupil> {
        String name;
        int year;

        public void write(DataOutput out) throws IOException {
            out.writeUTF(name);
            out.writeInt(year);
        }

        public void readFields(DataInput in) throws IOException {
            name = in.readUTF();
            year = in.readInt();
        }

        public int compareTo(Pupil other) {
            return year != other.year ? year - other.year : name.compareTo(other.name);
        }

        public int hashCode() { return name.hashCode() + year; }
        public String toString() { return name + " " + year; }
    }

    public static class Read extends Mapper<LongWritable, Text, Pupil, IntWritable> {
        final Pupil pupil = new Pupil();

        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split(",");
            pupil.name = cells[0];
            pupil.year = Integer.parseInt(cells[1]);
            context.write(pupil, new IntWritable(Integer.parseInt(cells[2])));
        }
    }

    public static class Total extends Reducer<Pupil, IntWritable, Pupil, IntWritable> {
        protected void reduce(Pupil pupil, Iterable<IntWritable> scores, Context context) throws IOException, InterruptedException {
            int total = 0;
            for (IntWritable score : scores) { total += score.get(); }
            context.write(pupil, new IntWritable(total));
        }
    }

    public static class ByYear extends Partitioner<Pupil, IntWritable> {
        public int getPartition(Pupil pupil, IntWritable score, int reducers) { return pupil.year == 1 ? 0 : 1; }
    }

    public static class SameYear extends WritableComparator {
        public SameYear() { super(Pupil.class, true); }
        public int compare(WritableComparable a, WritableComparable b) { return ((Pupil) a).year - ((Pupil) b).year; }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Read.class);
        job.setCombinerClass(Total.class);
        job.setReducerClass(Total.class);
        job.setOutputKeyClass(Pupil.class);
        job.setOutputValueClass(IntWritable.class);
        job.setNumReduceTasks(2);
        FileInputFormat.addInputPath(job, new Path("in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(true);
    }
}
