package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;

public interface ValueAggregatorDescriptor {
    String TYPE_SEPARATOR = ":";
    Text ONE = new Text("1");

    ArrayList<Map.Entry<Text, Text>> generateKeyValPairs(Object key, Object value);
    void configure(Configuration conf);
}
