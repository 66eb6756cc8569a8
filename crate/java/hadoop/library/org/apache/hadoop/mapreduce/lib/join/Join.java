package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.lib.join.Expression.Operator;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Merges sources that are sorted by key. An inner or outer join gives tuples. An override gives the
 * values of the last source that has the key.
 */
final class Join implements Source, Source.Values {

    private final Operator operator;
    private final Source[] sources;
    private final Configuration conf;
    private final Expression.Api api;
    private final Product product;
    private Class<?> keyClass;
    private WritableComparator order;

    /** An override reads its value into this. */
    private final TupleWritable candidates;
    /** The key of the product, in the outermost join. */
    private WritableComparable current;

    Join(Operator operator, Source[] sources, Configuration conf, Expression.Api api) {
        this.operator = operator;
        this.sources = sources;
        this.conf = conf;
        this.api = api;
        product = new Product(sources.length);
        candidates = operator == Operator.OVERRIDE ? newTuple() : null;
        if (candidates != null) api.checkAlike(candidates);
        for (Source source : sources) {
            if (keyClass == null) keyClass = source.keyClass();
            if (
                source.keyClass() != null && source.keyClass() != keyClass
            ) throw new ClassCastException("Child key classes fail to agree");
        }
        Class<?> oldChoice = conf.getClass("mapred.join.keycomparator", null);
        Class<?> chosen = conf.getClass(CompositeInputFormat.JOIN_COMPARATOR, oldChoice);
        if (chosen != null) order = (WritableComparator) ReflectionUtils.newInstance(chosen, null);
        else if (keyClass != null) order = WritableComparator.get(
            keyClass.asSubclass(WritableComparable.class),
            conf
        );
    }

    /** Reads the next pair of the outermost join. */
    boolean read(Writable key, Writable value) throws IOException {
        while (!next(value)) {
            drop();
            if (key() == null) return false;
            current = WritableUtils.clone(key(), conf);
            take(current, order).rewind();
        }
        ReflectionUtils.cloneWritableInto(key, current);
        return true;
    }

    public WritableComparable key() {
        WritableComparable least = null;
        for (Source source : sources) {
            WritableComparable key = source.key();
            if (key != null && (least == null || order.compare(key, least) < 0)) least = key;
        }
        return least;
    }

    public Values take(WritableComparable key, WritableComparator order) throws IOException {
        boolean isOverridden = false;
        for (int i = sources.length - 1; i >= 0; i--) {
            if (sources[i].key() == null || order.compare(sources[i].key(), key) != 0) continue;
            if (isOverridden) sources[i].skip(key, order);
            else product.factors[i] = sources[i].take(key, order);
            isOverridden = operator == Operator.OVERRIDE;
        }
        return this;
    }

    public void skip(WritableComparable key, WritableComparator order) throws IOException {
        for (Source source : sources) source.skip(key, order);
    }

    public boolean next(Writable into) throws IOException {
        if (operator == Operator.OVERRIDE) return product.next(candidates) && repeat(into);
        TupleWritable tuple = (TupleWritable) into;
        while (product.next(tuple)) {
            if (
                operator == Operator.OUTER || tuple.written.cardinality() == sources.length
            ) return true;
        }
        return false;
    }

    public boolean repeat(Writable into) throws IOException {
        if (operator != Operator.OVERRIDE) return product.repeat(
            (TupleWritable) into,
            sources.length
        );
        ReflectionUtils.cloneWritableInto(into, candidates.iterator().next());
        return true;
    }

    public void rewind() {
        product.rewind();
    }

    public void drop() {
        product.drop();
    }

    public Class<?> keyClass() {
        return keyClass;
    }

    WritableComparable newKey() {
        return keyClass == null
            ? NullWritable.get()
            : (WritableComparable) ReflectionUtils.newInstance(keyClass, conf);
    }

    public Writable newValue() {
        if (operator != Operator.OVERRIDE) return newTuple();
        Writable value = NullWritable.get();
        for (int i = sources.length - 1; i >= 0 && value instanceof NullWritable; i--) value =
            sources[i].newValue();
        return value;
    }

    private TupleWritable newTuple() {
        Writable[] values = new Writable[sources.length];
        for (int i = 0; i < values.length; i++) values[i] = sources[i].newValue();
        return api.tuple(values);
    }

    public float progress() throws IOException {
        float least = 1;
        for (Source source : sources) least = Math.min(least, source.progress());
        return least;
    }

    public void close() throws IOException {
        for (Source source : sources) source.close();
    }
}
