package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.hash.Hash;

public abstract class Filter implements Writable {

    private static final int VERSION = -1;

    protected int vectorSize;
    protected int nbHash;
    protected int hashType;
    protected HashFunction hash;

    protected Filter() {}

    protected Filter(int vectorSize, int nbHash, int hashType) {
        this.vectorSize = vectorSize;
        this.nbHash = nbHash;
        this.hashType = hashType;
        hash = new HashFunction(vectorSize, nbHash, hashType);
    }

    public abstract void add(Key key);

    public abstract boolean membershipTest(Key key);

    public abstract void and(Filter other);

    public abstract void or(Filter other);

    public abstract void xor(Filter other);

    public abstract void not();

    public void add(List<Key> keys) {
        addAll(keys, "ArrayList<Key>");
    }

    public void add(Collection<Key> keys) {
        addAll(keys, "Collection<Key>");
    }

    public void add(Key[] keys) {
        addAll(keys == null ? null : Arrays.asList(keys), "Key[]");
    }

    private void addAll(Collection<Key> keys, String type) {
        if (keys == null) throw new IllegalArgumentException(type + " may not be null");
        for (Key key : keys) add(key);
    }

    /** The other filter of an `and`, `or` or `xor`, which must be of the same kind and size. */
    final <F extends Filter> F operand(Filter other, Class<F> kind, String operation) {
        if (
            !kind.isInstance(other) || other.vectorSize != vectorSize || other.nbHash != nbHash
        ) throw mismatch(operation);
        return kind.cast(other);
    }

    static IllegalArgumentException mismatch(String operation) {
        return new IllegalArgumentException("filters cannot be " + operation + "-ed");
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(VERSION);
        out.writeInt(nbHash);
        out.writeByte(hashType);
        out.writeInt(vectorSize);
    }

    /** The oldest format has no version, and starts with the number of hashes. */
    public void readFields(DataInput in) throws IOException {
        int first = in.readInt();
        if (first <= 0 && first != VERSION) throw new IOException("Unsupported version: " + first);
        nbHash = first == VERSION ? in.readInt() : first;
        hashType = first == VERSION ? in.readByte() : Hash.JENKINS_HASH;
        vectorSize = in.readInt();
        hash = new HashFunction(vectorSize, nbHash, hashType);
    }
}
