package java.util;

import static java.util.RedBlackTree.LEFT;
import static java.util.RedBlackTree.RIGHT;

import java.util.RedBlackTree.Node;

/** A tree between two optional bounds, read in either direction: a TreeMap, or any view of one. */
class TreeRange<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {

    static final class Bound {

        final Object key;
        final boolean inclusive;

        Bound(Object key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    SearchTree<K, V> tree;
    private final Bound low;
    private final Bound high;
    /** The side of the tree that iteration moves to. */
    private final int onward;
    private final int back;
    /** A view has to count its entries, and remembers the result until the tree changes. */
    private int counted = -1;
    private int countedAt;

    TreeRange(SearchTree<K, V> tree, Bound low, Bound high, int onward) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.onward = onward;
        this.back = 1 - onward;
    }

    public boolean isEmpty() {
        return end(LEFT) == null;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        return valueAt(find(key));
    }

    public int size() {
        if (low == null && high == null) return tree.size;
        if (counted >= 0 && countedAt == tree.modCount) return counted;
        int size = 0;
        for (Iterator<?> each = new EntryIterator(); each.hasNext(); each.next()) size++;
        countedAt = tree.modCount;
        return (counted = size);
    }

    public V put(K key, V value) {
        if (!includes(key)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value, true);
    }

    public V remove(Object key) {
        Node<K, V> node = find(key);
        V old = valueAt(node);
        if (node != null) tree.remove(node);
        return old;
    }

    public void clear() {
        if (low == null && high == null) {
            tree.clear();
            return;
        }
        for (Iterator<?> each = new EntryIterator(); each.hasNext(); each.remove()) each.next();
    }

    public Comparator<? super K> comparator() {
        if (onward == RIGHT) return tree.comparator;
        return Collections.reverseOrder((Comparator<K>) tree.comparator);
    }

    public K firstKey() {
        return keyAt(existing(end(back)));
    }

    public K lastKey() {
        return keyAt(existing(end(onward)));
    }

    public K lowerKey(K key) {
        return keyAt(nearest(key, back, false));
    }

    public K floorKey(K key) {
        return keyAt(nearest(key, back, true));
    }

    public K ceilingKey(K key) {
        return keyAt(nearest(key, onward, true));
    }

    public K higherKey(K key) {
        return keyAt(nearest(key, onward, false));
    }

    public Map.Entry<K, V> firstEntry() {
        return snapshot(end(back));
    }

    public Map.Entry<K, V> lastEntry() {
        return snapshot(end(onward));
    }

    public Map.Entry<K, V> lowerEntry(K key) {
        return snapshot(nearest(key, back, false));
    }

    public Map.Entry<K, V> floorEntry(K key) {
        return snapshot(nearest(key, back, true));
    }

    public Map.Entry<K, V> ceilingEntry(K key) {
        return snapshot(nearest(key, onward, true));
    }

    public Map.Entry<K, V> higherEntry(K key) {
        return snapshot(nearest(key, onward, false));
    }

    public Map.Entry<K, V> pollFirstEntry() {
        return poll(end(back));
    }

    public Map.Entry<K, V> pollLastEntry() {
        return poll(end(onward));
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new TreeKeys<K>(this);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public NavigableMap<K, V> descendingMap() {
        return new TreeRange<K, V>(tree, low, high, back);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return between(
            narrowed("fromKey", from, fromInclusive),
            narrowed("toKey", to, toInclusive)
        );
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return between(bound(back), narrowed("toKey", to, inclusive));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return between(narrowed("fromKey", from, inclusive), bound(onward));
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapEntries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new EntryIterator();
            }
        };
    }

    private Bound bound(int side) {
        return side == LEFT ? low : high;
    }

    private boolean includes(Object key) {
        return !isBeyond(key, LEFT, false) && !isBeyond(key, RIGHT, false);
    }

    private Node<K, V> find(Object key) {
        return includes(key) ? tree.find(key) : null;
    }

    private K keyAt(Node<K, V> node) {
        return node == null ? null : node.key;
    }

    private V valueAt(Node<K, V> node) {
        return node == null ? null : node.value;
    }

    private Node<K, V> within(Node<K, V> node, int side) {
        return node == null || isBeyond(keyAt(node), side, false) ? null : node;
    }

    private boolean isBeyond(Object key, int side, boolean mayTouch) {
        Bound bound = bound(side);
        if (bound == null) return false;
        int sign = tree.compare(key, bound.key);
        return sign == 0 ? !bound.inclusive && !mayTouch : sign < 0 == (side == LEFT);
    }

    private Node<K, V> end(int side) {
        Bound bound = bound(side);
        Node<K, V> node =
            bound == null ? tree.end(side) : tree.nearest(bound.key, 1 - side, bound.inclusive);
        return within(node, 1 - side);
    }

    private Node<K, V> nearest(K key, int side, boolean inclusive) {
        return isBeyond(key, 1 - side, false)
            ? end(1 - side)
            : within(tree.nearest(key, side, inclusive), side);
    }

    private Node<K, V> existing(Node<K, V> node) {
        if (node == null) throw new NoSuchElementException();
        return node;
    }

    private Map.Entry<K, V> snapshot(Node<K, V> node) {
        return node == null
            ? null
            : new AbstractMap.SimpleImmutableEntry<K, V>(keyAt(node), valueAt(node));
    }

    private Map.Entry<K, V> poll(Node<K, V> node) {
        Map.Entry<K, V> entry = snapshot(node);
        if (entry != null) tree.remove(node);
        return entry;
    }

    private Bound narrowed(String name, K key, boolean inclusive) {
        if (isBeyond(key, LEFT, !inclusive) || isBeyond(key, RIGHT, !inclusive)) {
            throw new IllegalArgumentException(name + " out of range");
        }
        return new Bound(key, inclusive);
    }

    private NavigableMap<K, V> between(Bound from, Bound to) {
        Bound low = onward == RIGHT ? from : to;
        Bound high = onward == RIGHT ? to : from;
        int sign = tree.compare((low != null ? low : high).key, (high != null ? high : low).key);
        if (low != null && high != null && sign > 0) throw new IllegalArgumentException(
            "fromKey > toKey"
        );
        return new TreeRange<K, V>(tree, low, high, onward);
    }

    private final class EntryIterator implements Iterator<Map.Entry<K, V>> {

        /** The first key beyond the range, or else an object that is no key. */
        private Object fence = tree;
        private Node<K, V> next;
        private Node<K, V> last;
        private int expected = tree.modCount;

        EntryIterator() {
            Bound bound = bound(onward);
            Node<K, V> beyond =
                bound == null ? null : tree.nearest(bound.key, onward, !bound.inclusive);
            if (beyond != null) fence = keyAt(beyond);
            advanceTo(end(back));
        }

        public boolean hasNext() {
            return next != null;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            tree.checkUnchanged(expected);
            last = next;
            advanceTo(last.neighbour(onward));
            return last;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            tree.checkUnchanged(expected);
            if (next != null && onward == RIGHT && last.isFork()) next = last;
            tree.remove(last);
            last = null;
            expected = tree.modCount;
        }

        private void advanceTo(Node<K, V> node) {
            next = keyAt(node) == fence ? null : node;
        }
    }
}
