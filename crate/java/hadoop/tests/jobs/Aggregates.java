import java.util.*;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapreduce.lib.aggregate.*;

/** The aggregate package in both APIs. */
public class Aggregates extends Kit {
    public static void main(String[] args) throws Exception {
        put("in/a", "ann 3\nbob 12\nann 3\nann -4\n");
        put("in/b", "ann 9\ncy 1\nann 20\n");
        for (String limit : new String[] {"0", "1"}) {
            ValueAggregatorJob.createValueAggregatorJob(
                    arguments("new" + limit, UniqValueCount.MAX_NUM_UNIQUE_VALUES + "=" + limit), new Class[] {All.class})
                    .waitForCompletion(false);
            show("new" + limit);
        }
        JobClient.runJob(org.apache.hadoop.mapred.lib.aggregate.ValueAggregatorJob.createValueAggregatorJob(
                arguments("old", "aggregate.max.num.unique.values=2"), new Class[] {OldAll.class}));
        show("old");
        ValueAggregatorJob.createValueAggregatorJob(arguments("stock", "a=b"), new Class[0]).waitForCompletion(false);
        show("stock");

        ValueHistogram histogram = new ValueHistogram();
        for (String value : new String[] {"b\t4", "a", "b"}) histogram.addNextValue(value);
        System.out.print(histogram.getReportDetails());
    }

    static String[] arguments(String output, String property) {
        return new String[] {"-D", "mapreduce.task.io.sort.mb=1", "-D", property, "in", output, "1", "TextInputFormat"};
    }

    public static class All extends ValueAggregatorBaseDescriptor {
        public ArrayList<Map.Entry<Text, Text>> generateKeyValPairs(Object offset, Object line) {
            String[] cells = line.toString().split(" ");
            ArrayList<Map.Entry<Text, Text>> pairs = new ArrayList<>();
            for (String type : List.of(LONG_VALUE_SUM, DOUBLE_VALUE_SUM, LONG_VALUE_MAX, LONG_VALUE_MIN, STRING_VALUE_MAX,
                    STRING_VALUE_MIN, UNIQ_VALUE_COUNT, VALUE_HISTOGRAM)) {
                pairs.add(generateEntry(type, type + ":" + cells[0].length(), new Text(cells[1])));
            }
            return pairs;
        }
    }

    public static class OldAll extends org.apache.hadoop.mapred.lib.aggregate.ValueAggregatorBaseDescriptor {
        public ArrayList<Map.Entry<Text, Text>> generateKeyValPairs(Object offset, Object line) {
            return new All().generateKeyValPairs(offset, line);
        }
    }
}
