package java.util;

import java.util.function.*;

/**
 * A job's output often shows a HashMap's iteration order, so this one grows at the same moments as the JDK's and
 * keeps each bin's chain in the same order.
 */
public class HashMap<K, V>
    extends AbstractMap<K, V>
    implements Map<K, V>, Cloneable, java.io.Serializable
{

    private static final int MAX_CAPACITY = 1 << 30;
    private static final int LONGEST_CHAIN = 8;
    private static final int SHORTEST_TREE = 7;
    private static final int SMALLEST_TABLE_WITH_TREES = 64;

    static class Node<K, V> extends MapEntry<K, V> {

        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    private final float loadFactor;
    private Node<K, V>[] table;
    /** Beside `table`, once any bin has been crowded. */
    private TreeBin<K, V>[] trees;
    /** The size beyond which the table doubles; until there is a table, its first capacity or 0. */
    private int threshold;
    int size;
    int modCount;

    public HashMap() {
        loadFactor = 0.75f;
    }

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException(
            "Illegal initial capacity: " + capacity
        );
        if (!(loadFactor > 0)) throw new IllegalArgumentException(
            "Illegal load factor: " + loadFactor
        );
        this.loadFactor = loadFactor;
        threshold = powerOfTwo(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> other) {
        this();
        copyFrom(other, false);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean containsKey(Object key) {
        return find(hash(key), key) != null;
    }

    public V get(Object key) {
        return valueOr(key, null);
    }

    public V getOrDefault(Object key, V fallback) {
        return valueOr(key, fallback);
    }

    public V put(K key, V value) {
        return store(key, value, true, true);
    }

    public V putIfAbsent(K key, V value) {
        return store(key, value, false, true);
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        copyFrom(other, true);
    }

    public V remove(Object key) {
        Node<K, V> node = find(hash(key), key);
        if (node == null) return null;
        unlink(node, true);
        return node.value;
    }

    public void clear() {
        modCount++;
        if (size > 0) table = new Node[table.length];
        trees = null;
        size = 0;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        int hash = hash(key);
        Node<K, V> node = findToCompute(hash, key);
        if (node != null && node.value != null) return accessed(node).value;
        int expected = modCount;
        V value = function.apply(key);
        checkUnchanged(expected);
        return value == null ? null : settle(node, hash, key, value);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        int hash = hash(key);
        Node<K, V> node = findToCompute(hash, key);
        int expected = modCount;
        V value = function.apply(key, node == null ? null : node.value);
        checkUnchanged(expected);
        return settle(node, hash, key, value);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null || function == null) throw new NullPointerException();
        int hash = hash(key);
        Node<K, V> node = findToCompute(hash, key);
        if (node != null && node.value != null) {
            int expected = modCount;
            value = function.apply(node.value, value);
            checkUnchanged(expected);
        }
        return settle(node, hash, key, value);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (Node<K, V> node = after(null); node != null; node = after(node)) action.accept(
            node.key,
            node.value
        );
        checkUnchanged(expected);
    }

    public Set<K> keySet() {
        return new MapKeys<K, V>(this) {
            public Iterator<K> iterator() {
                return keyIterator();
            }
        };
    }

    public Collection<V> values() {
        return new MapValues<K, V>(this) {
            public Iterator<V> iterator() {
                return new ValueIterator();
            }
        };
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapEntries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new EntryIterator();
            }

            /** Unlike an iterator, this complains of a change only at the end. */
            public void forEach(Consumer<? super Map.Entry<K, V>> action) {
                int expected = modCount;
                for (Node<K, V> node = after(null); node != null; node = after(node)) action.accept(
                    node
                );
                checkUnchanged(expected);
            }
        };
    }

    public Object clone() {
        HashMap<K, V> copy = (HashMap<K, V>) super.clone();
        copy.table = null;
        copy.size = copy.threshold = 0;
        copy.clear();
        copy.copyFrom(this, false);
        return copy;
    }

    final Iterator<K> keyIterator() {
        return new KeyIterator();
    }

    // What LinkedHashMap overrides

    Node<K, V> newNode(int hash, K key, V value) {
        return new Node<K, V>(hash, key, value);
    }

    Node<K, V> accessed(Node<K, V> node) {
        return node;
    }

    void inserted() {}

    /** The next node in iteration order, or the first after null. */
    Node<K, V> after(Node<K, V> node) {
        if (node != null && node.next != null) return node.next;
        if (table == null) return null;
        for (int bin = node == null ? 0 : binOf(node.hash) + 1; bin < table.length; bin++) {
            if (table[bin] != null) return table[bin];
        }
        return null;
    }

    /** An iterator's removal may not reorder the bin that it is walking. */
    void unlink(Node<K, V> node, boolean mayReorder) {
        int bin = binOf(node.hash);
        modCount++;
        size--;
        TreeBin<K, V> tree = treeAt(bin);
        if (tree == null || tree.size() == 1 || (mayReorder && tree.isSparse())) {
            table[bin] = without(table[bin], node);
            if (tree != null) trees[bin] = null;
            return;
        }
        tree.remove(node);
        if (mayReorder) tree.moveRootFirst();
        table[bin] = tree.head();
    }

    static <K, V> Node<K, V> without(Node<K, V> head, Node<K, V> node) {
        if (head == node) return node.next;
        Node<K, V> previous = head;
        while (previous.next != node) previous = previous.next;
        previous.next = node.next;
        return head;
    }

    static int powerOfTwo(int atLeast) {
        int power = 1;
        while (power < atLeast && power < MAX_CAPACITY) power <<= 1;
        return power;
    }

    private static int hash(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ (hash >>> 16);
    }

    private int binOf(int hash) {
        return hash & (table.length - 1);
    }

    private TreeBin<K, V> treeAt(int bin) {
        return trees == null ? null : trees[bin];
    }

    private void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    private Node<K, V> find(int hash, Object key) {
        if (table == null) return null;
        int bin = binOf(hash);
        for (Node<K, V> node = table[bin]; node != null; node = node.next) {
            if (
                node.hash == hash && (node.key == key || (key != null && key.equals(node.key)))
            ) return node;
            if (treeAt(bin) != null) return trees[bin].find(hash, key);
        }
        return null;
    }

    private V valueOr(Object key, V fallback) {
        Node<K, V> node = find(hash(key), key);
        return node == null ? fallback : accessed(node).value;
    }

    private V store(K key, V value, boolean overwrite, boolean mayEvict) {
        if (table == null) resize();
        int hash = hash(key);
        Node<K, V> node = find(hash, key);
        if (node != null) {
            V old = accessed(node).value;
            if (overwrite || old == null) node.value = value;
            return old;
        }
        link(newNode(hash, key, value), false);
        if (size > threshold) resize();
        if (mayEvict) inserted();
        return null;
    }

    /** The compute family grows the table before it looks, where `put` grows it after adding. */
    private Node<K, V> findToCompute(int hash, K key) {
        if (table == null || size > threshold) resize();
        return find(hash, key);
    }

    private V settle(Node<K, V> node, int hash, K key, V value) {
        if (value == null) {
            if (node != null) unlink(node, true);
        } else if (node != null) {
            accessed(node).value = value;
        } else {
            link(newNode(hash, key, value), true);
            inserted();
        }
        return value;
    }

    void copyFrom(Map<? extends K, ? extends V> other, boolean mayEvict) {
        int count = other.size();
        if (count == 0) return;
        if (table == null) threshold = Math.max(
            threshold,
            powerOfTwo((int) (count / loadFactor + 1))
        );
        while (table != null && count > threshold) resize();
        for (Map.Entry<K, V> entry : ((Map<K, V>) other).entrySet()) {
            store(entry.getKey(), entry.getValue(), true, mayEvict);
        }
    }

    private void link(Node<K, V> node, boolean atHead) {
        int bin = binOf(node.hash);
        Node<K, V> head = table[bin];
        modCount++;
        size++;
        if (head == null) {
            table[bin] = node;
        } else if (treeAt(bin) != null) {
            trees[bin].addAfterParent(node);
            trees[bin].moveRootFirst();
            table[bin] = trees[bin].head();
        } else {
            int length = 1;
            Node<K, V> tail = head;
            for (; tail.next != null; tail = tail.next) length++;
            if (atHead) {
                node.next = head;
                table[bin] = node;
            } else {
                tail.next = node;
            }
            // A bin is crowded one node sooner for the compute family.
            if (length < (atHead ? LONGEST_CHAIN - 1 : LONGEST_CHAIN)) return;
            if (table.length < SMALLEST_TABLE_WITH_TREES) resize();
            else treeify(bin);
        }
    }

    private void treeify(int bin) {
        if (trees == null) trees = new TreeBin[table.length];
        trees[bin] = new TreeBin<K, V>(table[bin]);
        trees[bin].moveRootFirst();
        table[bin] = trees[bin].head();
    }

    private void resize() {
        Node<K, V>[] old = table;
        int capacity = old != null ? 2 * old.length : threshold > 0 ? threshold : 16;
        threshold = old != null && old.length >= 16 ? 2 * threshold : (int) (capacity * loadFactor);
        table = new Node[capacity];
        if (old == null) return;
        TreeBin<K, V>[] oldTrees = trees;
        if (trees != null) trees = new TreeBin[capacity];
        for (int bin = 0; bin < old.length; bin++) {
            if (old[bin] == null) continue;
            split(old[bin]);
            if (oldTrees == null || oldTrees[bin] == null) continue;
            replant(bin, oldTrees[bin]);
            replant(bin + old.length, oldTrees[bin]);
        }
    }

    /** Deals a chain to the two bins that replace its own, keeping its order. */
    private void split(Node<K, V> node) {
        Node<K, V> lowTail = null;
        Node<K, V> highTail = null;
        while (node != null) {
            Node<K, V> next = node.next;
            node.next = null;
            boolean high = (node.hash & (table.length >> 1)) != 0;
            Node<K, V> tail = high ? highTail : lowTail;
            if (tail == null) table[binOf(node.hash)] = node;
            else tail.next = node;
            if (high) highTail = node;
            else lowTail = node;
            node = next;
        }
    }

    private void replant(int bin, TreeBin<K, V> tree) {
        int length = 0;
        for (Node<K, V> node = table[bin]; node != null; node = node.next) length++;
        if (length < SHORTEST_TREE) return;
        if (length == tree.size()) trees[bin] = tree;
        else treeify(bin);
    }

    private final class KeyIterator extends NodeIterator implements Iterator<K> {

        public K next() {
            return nextNode().key;
        }
    }

    private final class ValueIterator extends NodeIterator implements Iterator<V> {

        public V next() {
            return nextNode().value;
        }
    }

    private final class EntryIterator extends NodeIterator implements Iterator<Map.Entry<K, V>> {

        public Map.Entry<K, V> next() {
            return nextNode();
        }
    }

    private abstract class NodeIterator {

        private Node<K, V> next = after(null);
        private Node<K, V> last;
        private int expected = modCount;

        public boolean hasNext() {
            return next != null;
        }

        final Node<K, V> nextNode() {
            checkUnchanged(expected);
            if (next == null) throw new NoSuchElementException();
            last = next;
            next = after(last);
            return last;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            checkUnchanged(expected);
            unlink(last, false);
            last = null;
            expected = modCount;
        }
    }
}
