package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntToDoubleFunction;

/** Can clear a bit to be rid of a false positive, at the price of losing the keys that set it. */
public final class RetouchedBloomFilter extends BloomFilter implements RemoveScheme {

    /** Both have, for each bit, the keys that lead to it. */
    private List<Key>[] members;
    private List<Key>[] falsePositives;
    private double[] ratios;

    public RetouchedBloomFilter() {}

    public RetouchedBloomFilter(int vectorSize, int nbHash, int hashType) {
        super(vectorSize, nbHash, hashType);
        members = emptyLists();
        falsePositives = emptyLists();
        ratios = new double[vectorSize];
    }

    private List<Key>[] emptyLists() {
        List<Key>[] lists = new List[vectorSize];
        for (int i = 0; i < vectorSize; i++) lists[i] = new ArrayList<>();
        return lists;
    }

    public void add(Key key) {
        enter(key, members);
        super.add(key);
    }

    public void addFalsePositive(Key key) {
        enter(key, falsePositives);
    }

    public void addFalsePositive(Collection<Key> keys) {
        for (Key key : keys) addFalsePositive(key);
    }

    public void addFalsePositive(List<Key> keys) {
        addFalsePositive((Collection<Key>) keys);
    }

    public void addFalsePositive(Key[] keys) {
        addFalsePositive(Arrays.asList(keys));
    }

    private void enter(Key key, List<Key>[] lists) {
        for (int place : places(Objects.requireNonNull(key, "key can not be null")))
            lists[place].add(key);
    }

    public void selectiveClearing(Key key, short scheme) {
        if (
            !membershipTest(Objects.requireNonNull(key, "Key can not be null"))
        ) throw new IllegalArgumentException("Key is not a member");
        int bit = choose(places(key), scheme);
        if (bit < 0 || bit >= vectorSize) throw new ArrayIndexOutOfBoundsException(bit);
        forget(bit, members);
        forget(bit, falsePositives);
        ratios[bit] = 0;
        bits.clear(bit);
    }

    private int choose(int[] places, short scheme) {
        switch (scheme) {
            case RANDOM:
                // As in Hadoop, this is the number of a hash, and not the bit that it leads to.
                return new Random().nextInt(nbHash);
            case MINIMUM_FN:
                return cheapest(places, place -> weight(members[place]));
            case MAXIMUM_FP:
                int best = cheapest(places, place -> -weight(falsePositives[place]));
                return weight(falsePositives[best]) > 0 ? best : Integer.MIN_VALUE;
            case RATIO:
                updateRatios();
                return cheapest(places, place -> ratios[place]);
            default:
                throw new AssertionError("Undefined selective clearing scheme");
        }
    }

    private static int cheapest(int[] places, IntToDoubleFunction cost) {
        int best = places[0];
        for (int place : places) {
            if (cost.applyAsDouble(place) < cost.applyAsDouble(best)) best = place;
        }
        return best;
    }

    private void updateRatios() {
        for (int bit = 0; bit < vectorSize; bit++) {
            double lost = weight(members[bit]),
                gained = weight(falsePositives[bit]);
            if (lost > 0 && gained > 0) ratios[bit] = lost / gained;
        }
    }

    private static double weight(List<Key> keys) {
        double sum = 0;
        for (Key key : keys) sum += key.getWeight();
        return sum;
    }

    /** Takes the keys of one bit out of every list. */
    private void forget(int bit, List<Key>[] lists) {
        for (int left = lists[bit].size(); left > 0 && !lists[bit].isEmpty(); left--) {
            Key key = lists[bit].get(0);
            for (int place : places(key)) lists[place].remove(key);
        }
        lists[bit].clear();
    }

    public void write(DataOutput out) throws IOException {
        super.write(out);
        write(falsePositives, out);
        write(members, out);
        for (double ratio : ratios) out.writeDouble(ratio);
    }

    private static void write(List<Key>[] lists, DataOutput out) throws IOException {
        for (List<Key> keys : lists) {
            out.writeInt(keys.size());
            for (Key key : keys) key.write(out);
        }
    }

    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        falsePositives = readLists(in);
        members = readLists(in);
        ratios = new double[vectorSize];
        for (int bit = 0; bit < vectorSize; bit++) ratios[bit] = in.readDouble();
    }

    private List<Key>[] readLists(DataInput in) throws IOException {
        List<Key>[] lists = emptyLists();
        for (List<Key> keys : lists) {
            for (int left = in.readInt(); left > 0; left--) {
                Key key = new Key();
                key.readFields(in);
                keys.add(key);
            }
        }
        return lists;
    }
}
