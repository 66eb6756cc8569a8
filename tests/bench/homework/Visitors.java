import java.io.IOException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.regex.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** The number of different visitors in each hour of the week, from a web server's log. */
public class Visitors {
    private static final Pattern REQUEST = Pattern.compile("^(\\S+) \\S+ \\S+ \\[(\\S+) [^\\]]+\\] \"(\\w+) (\\S+)[^\"]*\" (\\d{3}) (\\d+|-)");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss", Locale.ENGLISH);

    public static class Requests extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            Matcher request = REQUEST.matcher(line.toString());
            if (!request.find()) return;
            context.getCounter("Status", request.group(5)).increment(1);
            if (request.group(4).endsWith(".css")) return;
            LocalDateTime time = LocalDateTime.parse(request.group(2), TIME);
            context.write(new Text(time.getDayOfWeek() + " " + time.getHour()), new Text(request.group(1)));
        }
    }

    public static class Distinct extends Reducer<Text, Text, Text, IntWritable> {
        @Override
        protected void reduce(Text hour, Iterable<Text> addresses, Context context) throws IOException, InterruptedException {
            Set<String> seen = new HashSet<>();
            for (Text address : addresses) seen.add(address.toString());
            context.write(hour, new IntWritable(seen.size()));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Requests.class, Text.class, Text.class, Distinct.class), args[0], args[1]);
    }
}
