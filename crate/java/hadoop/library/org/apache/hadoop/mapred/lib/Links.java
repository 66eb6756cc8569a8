package org.apache.hadoop.mapred.lib;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.lib.chain.Chain;
import org.apache.hadoop.util.ReflectionUtils;

/** A task's chain in the old API, where each link simply calls the next. */
final class Links implements Closeable {

    private static final String BY_VALUE = "chain.byValue";

    private final JobConf job;
    private final Object[] links;
    /** Whether the next link gets copies of what a link writes. */
    private final boolean[] isCopied;
    /** A reducer is the first link, but is made and closed last. */
    private final int firstMapper;

    /** The properties of one link, with its way of passing pairs on. */
    static JobConf conf(JobConf own, boolean byValue) {
        JobConf conf = own == null ? new JobConf(false) : own;
        conf.setBoolean(BY_VALUE, byValue);
        return conf;
    }

    Links(JobConf job, String prefix) {
        this.job = job;
        Chain chain = new Chain(job, prefix);
        links = new Object[chain.length()];
        isCopied = new boolean[links.length];
        firstMapper = prefix.equals(Chain.REDUCE) ? 1 : 0;
        for (int i = 0; i < links.length; i++) {
            int link = (firstMapper + i) % links.length;
            JobConf conf = new JobConf(chain.conf(link));
            links[link] = ReflectionUtils.newInstance(chain.classOf(link, "class"), conf);
            isCopied[link] = conf.getBoolean(BY_VALUE, true);
        }
    }

    /** Null if the chain is empty. */
    Object first() {
        return links.length == 0 ? null : links[0];
    }

    /** Where a link's pairs go. */
    OutputCollector<Object, Object> after(int link, OutputCollector output, Reporter reporter) {
        if (link + 1 == links.length) return output;
        OutputCollector rest = after(link + 1, output, reporter);
        return (key, value) ->
            ((Mapper) links[link + 1]).map(passed(link, key), passed(link, value), rest, reporter);
    }

    private Object passed(int link, Object object) {
        return isCopied[link] ? ReflectionUtils.copy(job, object, null) : object;
    }

    public void close() throws IOException {
        for (int i = 0; i < links.length; i++) (
            (Closeable) links[(firstMapper + i) % links.length]
        ).close();
    }
}
