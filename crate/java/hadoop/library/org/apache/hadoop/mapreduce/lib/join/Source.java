package org.apache.hadoop.mapreduce.lib.join;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** A table or a join, as it is read in order of key. */
interface Source extends Closeable {
    /** The values that a source has for one key. They can be read more than once. */
    interface Values {
        boolean next(Writable into) throws IOException;
        /** Gives the last value again. */
        boolean repeat(Writable into) throws IOException;
        void rewind();
        void drop();
    }

    /** The next key, or null at the end. */
    WritableComparable key();

    /** Moves past the next key, and gives its values. */
    Values take(WritableComparable key, WritableComparator order) throws IOException;

    /** Moves past all keys up to this one. */
    void skip(WritableComparable key, WritableComparator order) throws IOException;

    /** Null if that cannot be known, as for an empty table of the new API. */
    Class<?> keyClass();

    Writable newValue();
    float progress() throws IOException;
}
