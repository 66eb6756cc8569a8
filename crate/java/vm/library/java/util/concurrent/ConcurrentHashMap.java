package java.util.concurrent;

import java.util.*;

/** Its order is not HashMap's: it grows one entry sooner, and growing reverses part of each chain. */
public class ConcurrentHashMap<K, V>
    extends AbstractMap<K, V>
    implements ConcurrentMap<K, V>, java.io.Serializable
{

    private static final int LONGEST_CHAIN = 8;
    private static final int SHORTEST_TREE = 7;
    private static final int SMALLEST_TABLE_WITH_TREES = 64;

    /** An iterator may be in the middle of a table that has since been replaced. */
    private static final class Table<K, V> {

        final HashMap.Node<K, V>[] bins;
        /** Beside `bins`, once any has been crowded. */
        TreeBin<K, V>[] trees;
        Table<K, V> successor;

        Table(int capacity) {
            bins = new HashMap.Node[capacity];
        }

        TreeBin<K, V> treeAt(int bin) {
            return trees == null ? null : trees[bin];
        }

        void treeify(int bin, TreeBin<K, V> tree) {
            if (trees == null) trees = new TreeBin[bins.length];
            trees[bin] = tree;
            bins[bin] = tree.head();
        }
    }

    private Table<K, V> table;
    private int firstCapacity = 16;
    private int size;

    public ConcurrentHashMap() {}

    public ConcurrentHashMap(int capacity) {
        this(capacity, 0.75f, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> other) {
        putAll(other);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
        if (!(loadFactor > 0) || capacity < 0 || threads <= 0) throw new IllegalArgumentException();
        firstCapacity = HashMap.powerOfTwo((int) (1.0 + Math.max(capacity, threads) / loadFactor));
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new KeySetView<K, Boolean>(new ConcurrentHashMap<K, Boolean>(), Boolean.TRUE);
    }

    public int size() {
        return size;
    }

    public long mappingCount() {
        return size;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public V put(K key, V value) {
        return store(key, value, true);
    }

    public V putIfAbsent(K key, V value) {
        return store(key, value, false);
    }

    public KeySetView<K, V> keySet() {
        return new KeySetView<K, V>(this, null);
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(keySet());
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(values());
    }

    public V get(Object key) {
        HashMap.Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        presize(other.size());
        super.putAll(other);
    }

    public V remove(Object key) {
        HashMap.Node<K, V> node = find(key);
        if (node == null) return null;
        int bin = binOf(node.hash);
        TreeBin<K, V> tree = table.treeAt(bin);
        if (tree == null || tree.isSparse()) {
            table.bins[bin] = HashMap.without(table.bins[bin], node);
            if (tree != null) table.trees[bin] = null;
        } else {
            tree.remove(node);
            table.bins[bin] = tree.head();
        }
        size--;
        return node.value;
    }

    public void clear() {
        if (table == null) return;
        Arrays.fill(table.bins, null);
        table.trees = null;
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapEntries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new EntryIterator();
            }
        };
    }

    private static int hash(Object key) {
        int hash = key.hashCode();
        return (hash ^ (hash >>> 16)) & Integer.MAX_VALUE;
    }

    private int binOf(int hash) {
        return hash & (table.bins.length - 1);
    }

    private int threshold() {
        return table.bins.length - table.bins.length / 4;
    }

    private HashMap.Node<K, V> find(Object key) {
        int hash = hash(key);
        if (table == null) return null;
        TreeBin<K, V> tree = table.treeAt(binOf(hash));
        if (tree != null) return tree.find(hash, key);
        HashMap.Node<K, V> node = table.bins[binOf(hash)];
        while (node != null && !(node.hash == hash && (node.key == key || key.equals(node.key))))
            node = node.next;
        return node;
    }

    private V store(K key, V value, boolean overwrite) {
        if (key == null || value == null) throw new NullPointerException();
        HashMap.Node<K, V> node = find(key);
        if (node == null) {
            append(key, value);
            return null;
        }
        V old = overwrite ? node.setValue(value) : node.value;
        if (table.treeAt(binOf(node.hash)) != null) return old;
        int depth = 1;
        for (
            HashMap.Node<K, V> at = table.bins[binOf(node.hash)];
            at != node;
            at = at.next
        ) depth++;
        relieve(binOf(node.hash), depth);
        return old;
    }

    private void append(K key, V value) {
        if (table == null) table = new Table<K, V>(firstCapacity);
        HashMap.Node<K, V> node = new HashMap.Node<K, V>(hash(key), key, value);
        int bin = binOf(node.hash);
        HashMap.Node<K, V> tail = table.bins[bin];
        if (tail == null) {
            table.bins[bin] = node;
        } else if (table.treeAt(bin) != null) {
            table.trees[bin].addFirst(node);
            table.bins[bin] = node;
        } else {
            int length = 1;
            for (; tail.next != null; tail = tail.next) length++;
            tail.next = node;
            relieve(bin, length);
        }
        size++;
        while (size >= threshold()) grow();
    }

    /** Called with the number of nodes that a write has had to pass. */
    private void relieve(int bin, int depth) {
        if (depth < LONGEST_CHAIN) return;
        if (table.bins.length < SMALLEST_TABLE_WITH_TREES) presize(2 * table.bins.length);
        else table.treeify(bin, new TreeBin<K, V>(copyOf(table.bins[bin], bin)));
    }

    private void presize(int count) {
        int wanted = HashMap.powerOfTwo(count + count / 2 + 1);
        if (table == null) table = new Table<K, V>(Math.max(firstCapacity, wanted));
        while (wanted > threshold()) grow();
    }

    /** A chain's last run of nodes that share a new bin is kept; the rest are copied in front, one by one. */
    private void grow() {
        Table<K, V> old = table;
        table = old.successor = new Table<K, V>(2 * old.bins.length);
        for (int bin = 0; bin < old.bins.length; bin++) {
            HashMap.Node<K, V> head = old.bins[bin];
            if (head == null) continue;
            if (old.treeAt(bin) != null) {
                replant(bin, old.trees[bin]);
                replant(bin + old.bins.length, old.trees[bin]);
                continue;
            }
            HashMap.Node<K, V> lastRun = head;
            for (HashMap.Node<K, V> node = head; node != null; node = node.next) {
                if (binOf(node.hash) != binOf(lastRun.hash)) lastRun = node;
            }
            table.bins[binOf(lastRun.hash)] = lastRun;
            for (HashMap.Node<K, V> node = head; node != lastRun; node = node.next) {
                HashMap.Node<K, V> copy = new HashMap.Node<K, V>(node.hash, node.key, node.value);
                copy.next = table.bins[binOf(node.hash)];
                table.bins[binOf(node.hash)] = copy;
            }
        }
    }

    /** Gives a bin of the new table its share of a tree, in the same order. */
    private void replant(int bin, TreeBin<K, V> tree) {
        table.bins[bin] = copyOf(tree.head(), bin);
        int length = 0;
        for (HashMap.Node<K, V> node = table.bins[bin]; node != null; node = node.next) length++;
        if (length < SHORTEST_TREE) return;
        table.treeify(bin, length == tree.size() ? tree : new TreeBin<K, V>(table.bins[bin]));
    }

    /** Copies those nodes of a chain that belong in a bin, since an iterator may still be on the chain. */
    private HashMap.Node<K, V> copyOf(HashMap.Node<K, V> node, int bin) {
        HashMap.Node<K, V> start = new HashMap.Node<K, V>(0, null, null);
        for (HashMap.Node<K, V> last = start; node != null; node = node.next) {
            if (binOf(node.hash) != bin) continue;
            last.next = new HashMap.Node<K, V>(node.hash, node.key, node.value);
            last = last.next;
        }
        return start.next;
    }

    private final class EntryIterator implements Iterator<Map.Entry<K, V>> {

        /** Bins still to visit, each in the table of the same index; a replaced bin stands for its two halves. */
        private final Deque<Integer> bins = new LinkedList<Integer>();
        private final Deque<Table<K, V>> tables = new LinkedList<Table<K, V>>();
        private final Table<K, V> original = table;
        private int nextBin;
        private HashMap.Node<K, V> next = nextChain();
        private K lastKey;

        public boolean hasNext() {
            return next != null;
        }

        public Map.Entry<K, V> next() {
            if (next == null) throw new NoSuchElementException();
            HashMap.Node<K, V> node = next;
            next = node.next != null ? node.next : nextChain();
            lastKey = node.key;
            return new MapEntry<K, V>(node.key, node.value) {
                public V setValue(V value) {
                    put(key, value);
                    return super.setValue(value);
                }
            };
        }

        public void remove() {
            if (lastKey == null) throw new IllegalStateException();
            ConcurrentHashMap.this.remove(lastKey);
            lastKey = null;
        }

        private HashMap.Node<K, V> nextChain() {
            while (!bins.isEmpty() || (original != null && nextBin < original.bins.length)) {
                Table<K, V> from = bins.isEmpty() ? original : tables.pop();
                int bin = bins.isEmpty() ? nextBin++ : bins.pop();
                for (; from.successor != null; from = from.successor) {
                    tables.push(from.successor);
                    bins.push(bin + from.bins.length);
                }
                if (from.bins[bin] != null) return from.bins[bin];
            }
            return null;
        }
    }

    public static class KeySetView<K, V>
        extends MapKeys<K, V>
        implements Set<K>, java.io.Serializable
    {

        private final V valueToAdd;

        KeySetView(ConcurrentHashMap<K, V> map, V valueToAdd) {
            super(map);
            this.valueToAdd = valueToAdd;
        }

        public boolean add(K key) {
            if (valueToAdd == null) throw new UnsupportedOperationException();
            return map.putIfAbsent(key, valueToAdd) == null;
        }
    }
}
