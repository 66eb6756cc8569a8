package shufflescope;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.hadoop.mapred.JobConf;

/** A reducer's input. One key and one value are filled again and again, and there is only one iterator. */
public final class Groups implements Iterable<Object>, Iterator<Object> {
    Object key;
    Object value;
    private final JobConf conf;
    private boolean firstValueWaits;
    private boolean groupContinues;

    Groups(JobConf conf) {
        this.conf = conf;
    }

    boolean nextKey() {
        while (groupContinues) {
            Engine.nextRecord(true);
            load();
        }
        return Engine.nextGroup() && load();
    }

    boolean nextKeyValue() {
        if (Engine.nextRecord(false)) return load();
        key = value = null;
        return false;
    }

    private boolean load() {
        firstValueWaits = !groupContinues;
        if (value == null) {
            key = Engine.instantiate(conf.getMapOutputKeyClass(), conf);
            value = Engine.instantiate(conf.getMapOutputValueClass(), conf);
        }
        groupContinues = Engine.readRecord(key, value);
        return true;
    }

    public Iterator<Object> iterator() {
        return this;
    }

    public boolean hasNext() {
        return firstValueWaits || groupContinues;
    }

    public Object next() {
        if (firstValueWaits) {
            firstValueWaits = false;
        } else if (groupContinues) {
            try {
                groupContinues = Engine.readNextRecord(key, value);
            } catch (IOException cause) {
                throw new RuntimeException("next value iterator failed", cause);
            }
        } else {
            throw new NoSuchElementException("iterate past last value");
        }
        return value;
    }

    public void remove() {
        throw new UnsupportedOperationException("remove not implemented");
    }
}
