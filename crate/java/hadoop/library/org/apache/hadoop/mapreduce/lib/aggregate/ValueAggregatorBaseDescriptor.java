package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Unless it is extended, it counts the records. */
public class ValueAggregatorBaseDescriptor implements ValueAggregatorDescriptor {

    public static final String LONG_VALUE_SUM = "LongValueSum";
    public static final String DOUBLE_VALUE_SUM = "DoubleValueSum";
    public static final String LONG_VALUE_MAX = "LongValueMax";
    public static final String LONG_VALUE_MIN = "LongValueMin";
    public static final String STRING_VALUE_MAX = "StringValueMax";
    public static final String STRING_VALUE_MIN = "StringValueMin";
    public static final String VALUE_HISTOGRAM = "ValueHistogram";
    public static final String UNIQ_VALUE_COUNT = "UniqValueCount";

    public String inputFile;

    public static Map.Entry<Text, Text> generateEntry(String type, String id, Text value) {
        return new AbstractMap.SimpleEntry<>(new Text(type + TYPE_SEPARATOR + id), value);
    }

    public static ValueAggregator generateValueAggregator(String type, long maxUnique) {
        switch (type.toLowerCase()) {
            case "longvaluesum":
                return new LongValueSum();
            case "doublevaluesum":
                return new DoubleValueSum();
            case "longvaluemax":
                return new LongValueMax();
            case "longvaluemin":
                return new LongValueMin();
            case "stringvaluemax":
                return new StringValueMax();
            case "stringvaluemin":
                return new StringValueMin();
            case "valuehistogram":
                return new ValueHistogram();
            case "uniqvaluecount":
                return new UniqValueCount(maxUnique);
            default:
                return null;
        }
    }

    public ArrayList<Map.Entry<Text, Text>> generateKeyValPairs(Object key, Object value) {
        ArrayList<Map.Entry<Text, Text>> pairs = new ArrayList<>();
        pairs.add(generateEntry(LONG_VALUE_SUM, "record_count", ONE));
        if (inputFile != null) pairs.add(generateEntry(LONG_VALUE_SUM, inputFile, ONE));
        return pairs;
    }

    public void configure(Configuration conf) {
        inputFile = conf.get(MRJobConfig.MAP_INPUT_FILE);
    }
}
