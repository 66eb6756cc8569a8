package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;

/**
 * The steps of an aggregate job, for both APIs. A key is the name of an aggregator, a colon and an
 * id, as in `LongValueSum:river`.
 */
final class Aggregation {

    private static final String USER_DEFINED = "UserDefined";

    private final Function<String, ValueAggregator> aggregators;
    private final BiConsumer<Text, Text> output;

    Aggregation(Function<String, ValueAggregator> aggregators, BiConsumer<Text, Text> output) {
        this.aggregators = aggregators;
        this.output = output;
    }

    static void setDescriptors(Configuration conf, String prefix, Class<?>[] descriptors) {
        conf.setInt(prefix + ".num", descriptors.length);
        for (int i = 0; i < descriptors.length; i++) conf.set(
            prefix + "." + i,
            USER_DEFINED + "," + descriptors[i].getName()
        );
    }

    /** The names of their classes. */
    static List<String> descriptors(Configuration conf, String prefix, Class<?> stock) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < conf.getInt(prefix + ".num", 0); i++) {
            String[] words = conf.get(prefix + "." + i, "").split(",", -1);
            if (words[0].equalsIgnoreCase(USER_DEFINED)) names.add(words[1]);
        }
        return names.isEmpty() ? List.of(stock.getName()) : names;
    }

    static void map(
        List<? extends ValueAggregatorDescriptor> descriptors,
        Object key,
        Object value,
        BiConsumer<Text, Text> output
    ) {
        for (ValueAggregatorDescriptor descriptor : descriptors) {
            for (Map.Entry<Text, Text> pair : descriptor.generateKeyValPairs(key, value))
                output.accept(pair.getKey(), pair.getValue());
        }
    }

    void combine(Text key, Iterator<Text> values) {
        for (Object part : aggregate(key.toString(), values).getCombinerOutput())
            output.accept(key, new Text(part.toString()));
    }

    void reduce(Text key, Iterator<Text> values) {
        String name = key.toString(),
            report = aggregate(name, values).getReport();
        output.accept(new Text(name.substring(name.indexOf(':') + 1)), new Text(report));
    }

    private ValueAggregator<?> aggregate(String key, Iterator<Text> values) {
        ValueAggregator<?> aggregator = aggregators.apply(key.substring(0, key.indexOf(':')));
        while (values.hasNext()) aggregator.addNextValue(values.next());
        return aggregator;
    }
}
