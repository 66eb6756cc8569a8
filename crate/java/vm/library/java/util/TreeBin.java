package java.util;

import static java.util.RedBlackTree.LEFT;
import static java.util.RedBlackTree.RIGHT;

/**
 * The tree that the JDK builds over a crowded bin of a hash table, so that a look-up need not walk the chain.
 * Iteration still follows the chain, whose order the tree's shape decides.
 */
final class TreeBin<K, V> {

    /** A node's place in the chain, which can be left without a search for the node before. */
    private static final class Link<K, V> {

        final HashMap.Node<K, V> node;
        Link<K, V> previous;
        Link<K, V> next;

        Link(HashMap.Node<K, V> node) {
            this.node = node;
        }
    }

    private final RedBlackTree<HashMap.Node<K, V>, Link<K, V>> tree = new RedBlackTree<>();
    /** Comes before the first node. */
    private final Link<K, V> start = new Link<K, V>(new HashMap.Node<K, V>(0, null, null));

    TreeBin(HashMap.Node<K, V> head) {
        Link<K, V> last = start;
        for (HashMap.Node<K, V> node = head, next; node != null; node = next) {
            next = node.next;
            Link<K, V> link = new Link<K, V>(node);
            plant(link);
            chain(last, link);
            last = link;
        }
    }

    int size() {
        return tree.size;
    }

    HashMap.Node<K, V> head() {
        return start.node.next;
    }

    HashMap.Node<K, V> find(int hash, Object key) {
        RedBlackTree.Node<HashMap.Node<K, V>, Link<K, V>> found = search(
            tree.root,
            hash,
            key,
            isOrdered(key)
        );
        return found == null ? null : found.key;
    }

    /** As HashMap adds. */
    void addAfterParent(HashMap.Node<K, V> node) {
        Link<K, V> link = new Link<K, V>(node);
        chain(plant(link), link);
    }

    /** As ConcurrentHashMap adds. */
    void addFirst(HashMap.Node<K, V> node) {
        Link<K, V> link = new Link<K, V>(node);
        plant(link);
        chain(start, link);
    }

    void remove(HashMap.Node<K, V> node) {
        RedBlackTree.Node<HashMap.Node<K, V>, Link<K, V>> at = search(
            tree.root,
            node.hash,
            node.key,
            isOrdered(node.key)
        );
        // A key that the program has changed may not be where a search leads.
        if (at == null || at.key != node) {
            at = tree.end(LEFT);
            while (at.key != node) at = at.neighbour(RIGHT);
        }
        unchain(at.value);
        tree.remove(at);
    }

    /** Whether the JDK would go back to a plain chain at the next removal. */
    boolean isSparse() {
        return !tree.root.isFork() || tree.root.left.left == null;
    }

    void moveRootFirst() {
        unchain(tree.root.value);
        chain(start, tree.root.value);
    }

    /** Where neither hashes nor `compareTo` tell the way, both sides are searched. */
    private RedBlackTree.Node<HashMap.Node<K, V>, Link<K, V>> search(
        RedBlackTree.Node<HashMap.Node<K, V>, Link<K, V>> at,
        int hash,
        Object key,
        boolean isOrdered
    ) {
        while (at != null) {
            int sign = Integer.compare(hash, at.key.hash);
            if (sign == 0) {
                if (Objects.equals(key, at.key.key)) return at;
                if (!at.isFork()) sign = at.left == null ? 1 : -1;
                else if (isOrdered) sign = compareKeys(key, at.key.key);
            }
            if (sign == 0) {
                RedBlackTree.Node<HashMap.Node<K, V>, Link<K, V>> found = search(
                    at.right,
                    hash,
                    key,
                    isOrdered
                );
                if (found != null) return found;
            }
            at = sign > 0 ? at.right : at.left;
        }
        return null;
    }

    /** Puts a link in the tree, and returns its parent's. */
    private Link<K, V> plant(Link<K, V> link) {
        boolean isOrdered = isOrdered(link.node.key);
        RedBlackTree.Node<HashMap.Node<K, V>, Link<K, V>> parent = null;
        int side = LEFT;
        for (
            RedBlackTree.Node<HashMap.Node<K, V>, Link<K, V>> at = tree.root;
            at != null;
            at = at.child(side)
        ) {
            parent = at;
            side = compare(link.node, at.key, isOrdered) > 0 ? RIGHT : LEFT;
        }
        tree.insert(parent, side, link.node, link);
        return parent == null ? start : parent.value;
    }

    private void chain(Link<K, V> previous, Link<K, V> link) {
        join(link, previous.next);
        join(previous, link);
    }

    private void unchain(Link<K, V> link) {
        join(link.previous, link.next);
    }

    private void join(Link<K, V> first, Link<K, V> second) {
        first.next = second;
        first.node.next = second == null ? null : second.node;
        if (second != null) second.previous = first;
    }

    private static boolean isOrdered(Object key) {
        return key instanceof Comparable && key.getClass().implementsComparableOfItself();
    }

    private static int compareKeys(Object ordered, Object other) {
        if (other == null || other.getClass() != ordered.getClass()) return 0;
        return ((Comparable<Object>) ordered).compareTo(other);
    }

    /** Where this returns 0 the JDK goes by identity hashes, so any order is right. */
    private int compare(HashMap.Node<K, V> a, HashMap.Node<K, V> b, boolean isOrdered) {
        if (a.hash != b.hash) return a.hash < b.hash ? -1 : 1;
        if (a.key == null || b.key == null) return 0;
        Class<?> type = a.key.getClass();
        if (type != b.key.getClass()) return type.getName().compareTo(b.key.getClass().getName());
        return isOrdered ? compareKeys(a.key, b.key) : 0;
    }
}
