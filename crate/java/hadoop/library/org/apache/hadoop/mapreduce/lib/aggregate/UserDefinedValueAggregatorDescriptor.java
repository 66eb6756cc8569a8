package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.ReflectionUtils;

public class UserDefinedValueAggregatorDescriptor implements ValueAggregatorDescriptor {

    protected ValueAggregatorDescriptor theAggregatorDescriptor;
    private final String className;

    public UserDefinedValueAggregatorDescriptor(String className, Configuration conf) {
        this.className = className;
        theAggregatorDescriptor = (ValueAggregatorDescriptor) createInstance(className);
        theAggregatorDescriptor.configure(conf);
    }

    public static Object createInstance(String className) {
        try {
            return ReflectionUtils.newInstance(Class.forName(className), null);
        } catch (ClassNotFoundException cause) {
            throw new RuntimeException(cause);
        }
    }

    public ArrayList<Map.Entry<Text, Text>> generateKeyValPairs(Object key, Object value) {
        return theAggregatorDescriptor.generateKeyValPairs(key, value);
    }

    public void configure(Configuration conf) {}

    public String toString() {
        return "UserDefinedValueAggregatorDescriptor with class name:\t" + className;
    }
}
