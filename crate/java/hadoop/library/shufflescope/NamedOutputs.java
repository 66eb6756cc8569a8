package shufflescope;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.StringUtils;

/** The outputs that MultipleOutputs keeps in a job's properties. Each API has its own names for those. */
final class NamedOutputs {

    private final String listProperty;
    private final String prefix;

    NamedOutputs(String listProperty, String prefix) {
        this.listProperty = listProperty;
        this.prefix = prefix;
    }

    List<String> names(Configuration conf) {
        return new ArrayList<>(StringUtils.getStringCollection(conf.get(listProperty), " "));
    }

    String property(String name, String detail) {
        return prefix + name + "." + detail;
    }

    void add(Configuration conf, String name, Class<?> format, Class<?> key, Class<?> value) {
        if (names(conf).contains(name)) throw new IllegalArgumentException(
            "Named output '" + name + "' already alreadyDefined"
        );
        conf.set(listProperty, conf.get(listProperty, "") + " " + name);
        conf.set(property(name, "format"), format.getName());
        conf.set(property(name, "key"), key.getName());
        conf.set(property(name, "value"), value.getName());
    }

    /** A copy of the job's properties, with the classes of one output. */
    JobConf confFor(Configuration job, String name, String formatProperty) {
        JobConf conf = new JobConf(job);
        conf.set(formatProperty, conf.get(property(name, "format")));
        conf.set(MRJobConfig.OUTPUT_KEY_CLASS, conf.get(property(name, "key")));
        conf.set(MRJobConfig.OUTPUT_VALUE_CLASS, conf.get(property(name, "value")));
        return conf;
    }

    static void checkDefined(List<String> names, String name) {
        if (!names.contains(name)) throw new IllegalArgumentException(
            "Named output '" + name + "' not defined"
        );
    }

    static void checkLetters(String name) {
        if (name == null || name.isEmpty()) throw new IllegalArgumentException(
            "Name cannot be NULL or emtpy"
        );
        for (char c : name.toCharArray()) {
            if (c > 'z' || !Character.isLetterOrDigit(c)) {
                throw new IllegalArgumentException("Name cannot be have a '" + c + "' char");
            }
        }
    }
}
