package java.util;

import static java.util.RedBlackTree.RIGHT;

import java.util.function.*;

/**
 * Programs give this comparators that never return 0, and keys that change afterwards. What they then find depends
 * on the tree's shape and on which key is compared with which, so both are the JDK's.
 */
public class TreeMap<K, V>
    extends TreeRange<K, V>
    implements NavigableMap<K, V>, Cloneable, java.io.Serializable
{

    public TreeMap() {
        this((Comparator<K>) null);
    }

    public TreeMap(Comparator<? super K> order) {
        super(new SearchTree<K, V>(order), null, null, RIGHT);
    }

    public TreeMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public TreeMap(SortedMap<K, ? extends V> other) {
        this(other.comparator());
        putAll(other);
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        if (
            other instanceof SortedMap &&
            isEmptyAndOrderedBy(((SortedMap<?, ?>) other).comparator())
        ) {
            tree.build(other.size(), ((Map<K, V>) other).entrySet().iterator());
        } else {
            super.putAll(other);
        }
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = tree.modCount;
        for (Map.Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
        tree.checkUnchanged(expected);
    }

    public V putIfAbsent(K key, V value) {
        return tree.put(key, value, false);
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        RedBlackTree.Node<K, V> node = tree.approach(key);
        int sign = tree.lastSign;
        if (sign == 0 && node.value != null) return node.value;
        int expected = tree.modCount;
        V value = function.apply(key);
        tree.checkUnchanged(expected);
        return value == null ? null : settle(node, sign, key, value);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        RedBlackTree.Node<K, V> node = tree.approach(key);
        int sign = tree.lastSign;
        int expected = tree.modCount;
        V value = function.apply(key, sign == 0 ? node.value : null);
        tree.checkUnchanged(expected);
        return settle(node, sign, key, value);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null || function == null) throw new NullPointerException();
        RedBlackTree.Node<K, V> node = tree.approach(key);
        int sign = tree.lastSign;
        if (sign == 0 && node.value != null) {
            int expected = tree.modCount;
            value = function.apply(node.value, value);
            tree.checkUnchanged(expected);
        }
        return settle(node, sign, key, value);
    }

    public Object clone() {
        TreeMap<K, V> copy = (TreeMap<K, V>) super.clone();
        copy.tree = new SearchTree<K, V>(tree.comparator);
        copy.tree.build(size(), entrySet().iterator());
        return copy;
    }

    boolean isEmptyAndOrderedBy(Comparator<?> order) {
        return isEmpty() && Objects.equals(order, comparator());
    }

    /** Stores a computed value where `approach` ended. Null removes the key. */
    private V settle(RedBlackTree.Node<K, V> node, int sign, K key, V value) {
        if (sign != 0) {
            if (value != null) tree.addBelow(node, sign, key, value);
        } else if (value == null) {
            tree.remove(node);
        } else {
            node.value = value;
        }
        return value;
    }
}
