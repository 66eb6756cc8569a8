package java.util;

/** The entries that a TreeMap and its views share. */
final class SearchTree<K, V> extends RedBlackTree<K, V> {

    final Comparator<? super K> comparator;
    /** How the key of the latest `approach` compared with the node that it ended at. */
    int lastSign;

    SearchTree(Comparator<? super K> comparator) {
        this.comparator = comparator;
    }

    int compare(Object a, Object b) {
        return comparator == null
            ? ((Comparable<Object>) a).compareTo(b)
            : comparator.compare((K) a, (K) b);
    }

    void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    Node<K, V> find(Object key) {
        if (comparator == null) Objects.requireNonNull((Comparable<?>) key);
        Node<K, V> node = root;
        while (node != null) {
            int sign = compare(key, node.key);
            if (sign == 0) break;
            node = sign < 0 ? node.left : node.right;
        }
        return node;
    }

    /** The node nearest to a key on one side of it. */
    Node<K, V> nearest(Object key, int side, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null; ) {
            int sign = compare(key, node.key);
            if (sign == 0 && inclusive) return node;
            boolean onThatSide = side == RIGHT ? sign < 0 : sign > 0;
            if (onThatSide) best = node;
            node = node.child(onThatSide ? 1 - side : side);
        }
        return best;
    }

    /** The key's node, or else the one that would be its parent. `lastSign` says which. */
    Node<K, V> approach(K key) {
        Node<K, V> last = null;
        int sign = 1;
        for (Node<K, V> node = root; node != null; node = sign < 0 ? node.left : node.right) {
            last = node;
            sign = compare(key, node.key);
            if (sign == 0) break;
        }
        lastSign = sign;
        return last;
    }

    /** Adds a key below the node that `approach` gave. */
    void addBelow(Node<K, V> parent, int sign, K key, V value) {
        // Even a first key must be comparable.
        if (parent == null) compare(key, key);
        insert(parent, sign < 0 ? LEFT : RIGHT, key, value);
    }

    V put(K key, V value, boolean overwrite) {
        Node<K, V> node = approach(key);
        if (lastSign == 0) return overwrite || node.value == null
            ? node.setValue(value)
            : node.value;
        addBelow(node, lastSign, key, value);
        return null;
    }
}
