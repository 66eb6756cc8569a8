import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** The lowest, highest and mean mark of each school in each subject. */
public class Marks {
    public static class Summary implements Writable {
        int lowest = Integer.MAX_VALUE, highest;
        long sum, count;

        void add(Summary other) {
            lowest = Math.min(lowest, other.lowest);
            highest = Math.max(highest, other.highest);
            sum += other.sum;
            count += other.count;
        }

        public void write(DataOutput out) throws IOException {
            out.writeInt(lowest);
            out.writeInt(highest);
            out.writeLong(sum);
            out.writeLong(count);
        }

        public void readFields(DataInput in) throws IOException {
            lowest = in.readInt();
            highest = in.readInt();
            sum = in.readLong();
            count = in.readLong();
        }

        @Override
        public String toString() {
            return String.format("%d\t%d\t%.2f", lowest, highest, (double) sum / count);
        }
    }

    public static class Rows extends Mapper<LongWritable, Text, Text, Summary> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().trim().split(",");
            Summary one = new Summary();
            one.sum = one.lowest = one.highest = Integer.parseInt(cells[5]);
            one.count = 1;
            context.write(new Text(cells[2] + "/" + cells[4]), one);
        }
    }

    public static class Merge extends Reducer<Text, Summary, Text, Summary> {
        @Override
        protected void reduce(Text group, Iterable<Summary> parts, Context context) throws IOException, InterruptedException {
            Summary all = new Summary();
            for (Summary part : parts) all.add(part);
            context.write(group, all);
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Jobs.create(Rows.class, Text.class, Summary.class, Merge.class);
        job.setCombinerClass(Merge.class);
        Jobs.run(job, args[0], args[1]);
    }
}
