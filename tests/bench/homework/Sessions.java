import java.io.*;
import java.text.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Counts each address's visits. A visit ends after a day with no request. */
public class Sessions {
    public static class Request implements WritableComparable<Request> {
        String address;
        long time;

        public void write(DataOutput out) throws IOException {
            out.writeUTF(address);
            out.writeLong(time);
        }

        public void readFields(DataInput in) throws IOException {
            address = in.readUTF();
            time = in.readLong();
        }

        public int compareTo(Request other) {
            return address.equals(other.address) ? Long.compare(time, other.time) : address.compareTo(other.address);
        }
    }

    public static class ByAddress extends WritableComparator {
        public ByAddress() {
            super(Request.class, true);
        }

        @Override
        public int compare(WritableComparable a, WritableComparable b) {
            return ((Request) a).address.compareTo(((Request) b).address);
        }
    }

    public static class Log extends Mapper<LongWritable, Text, Request, NullWritable> {
        private final DateFormat format = new SimpleDateFormat("dd/MMM/yyyy:HH:mm:ss Z", Locale.ENGLISH);
        private final Request request = new Request();

        @Override
        protected void map(LongWritable offset, Text text, Context context) throws IOException, InterruptedException {
            String line = text.toString();
            request.address = line.substring(0, line.indexOf(' '));
            try {
                request.time = format.parse(line.substring(line.indexOf('[') + 1, line.indexOf(']'))).getTime();
                context.write(request, NullWritable.get());
            } catch (ParseException e) {
                context.getCounter("Log", "Bad dates").increment(1);
            }
        }
    }

    public static class Visits extends Reducer<Request, NullWritable, Text, IntWritable> {
        @Override
        protected void reduce(Request request, Iterable<NullWritable> all, Context context) throws IOException, InterruptedException {
            int visits = 0;
            long last = 0;
            for (NullWritable each : all) {
                if (request.time - last > 24 * 3600 * 1000L) visits++;
                last = request.time;
            }
            context.write(new Text(request.address), new IntWritable(visits));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Jobs.create(Log.class, Request.class, NullWritable.class, Visits.class);
        job.setGroupingComparatorClass(ByAddress.class);
        Jobs.run(job, args[0], args[1]);
    }
}
