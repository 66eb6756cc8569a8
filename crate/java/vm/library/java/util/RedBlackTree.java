package java.util;

/** The textbook red-black tree, which takes the same shapes as the JDK's. Callers do the comparing. */
class RedBlackTree<K, V> {

    static final int LEFT = 0;
    static final int RIGHT = 1;

    static final class Node<K, V> extends MapEntry<K, V> {

        Node<K, V> left;
        Node<K, V> right;
        Node<K, V> parent;
        boolean isRed;

        Node(K key, V value) {
            super(key, value);
        }

        Node<K, V> child(int side) {
            return side == LEFT ? left : right;
        }

        boolean isFork() {
            return left != null && right != null;
        }

        /** The node before or after. */
        Node<K, V> neighbour(int side) {
            if (child(side) != null) return child(side).outermost(1 - side);
            Node<K, V> node = this;
            while (node.parent != null && node.side() == side) node = node.parent;
            return node.parent;
        }

        private Node<K, V> outermost(int side) {
            Node<K, V> node = this;
            while (node.child(side) != null) node = node.child(side);
            return node;
        }

        private int side() {
            return parent != null && parent.left == this ? LEFT : RIGHT;
        }
    }

    Node<K, V> root;
    int size;
    int modCount;

    /** The first or last node. */
    final Node<K, V> end(int side) {
        return root == null ? null : root.outermost(side);
    }

    final void insert(Node<K, V> parent, int side, K key, V value) {
        Node<K, V> node = new Node<K, V>(key, value);
        attach(parent, side, node);
        size++;
        modCount++;
        node.isRed = true;
        while (isRed(node.parent)) {
            parent = node.parent;
            Node<K, V> grandparent = parent.parent;
            side = parent.side();
            Node<K, V> uncle = grandparent.child(1 - side);
            grandparent.isRed = true;
            if (isRed(uncle)) {
                parent.isRed = uncle.isRed = false;
                node = grandparent;
            } else {
                if (node.side() != side) parent = rotate(parent, side);
                parent.isRed = false;
                rotate(grandparent, 1 - side);
                break;
            }
        }
        root.isRed = false;
    }

    /** A fork stays, and takes over its successor's key and value. A program that holds the entry sees that. */
    final void remove(Node<K, V> node) {
        if (node.isFork()) {
            Node<K, V> successor = node.neighbour(RIGHT);
            node.key = successor.key;
            node.value = successor.value;
            node = successor;
        }
        Node<K, V> heir = node.left != null ? node.left : node.right;
        if (heir != null) heir.isRed = false;
        else if (!node.isRed) restoreBlackHeight(node);
        attach(node.parent, node.side(), heir);
        node.left = node.right = node.parent = null;
        size--;
        modCount++;
    }

    final void clear() {
        root = null;
        size = 0;
        modCount++;
    }

    /** Replaces the tree with a perfectly balanced one, whose incomplete last level is red. */
    final void build(int count, Iterator<Map.Entry<K, V>> sorted) {
        root = build(count, 31 - Integer.numberOfLeadingZeros(count + 1), sorted);
        size = count;
        modCount++;
    }

    private Node<K, V> build(int count, int blackLevels, Iterator<Map.Entry<K, V>> sorted) {
        if (count == 0) return null;
        Node<K, V> left = build((count - 1) / 2, blackLevels - 1, sorted);
        Map.Entry<K, V> entry = sorted.next();
        Node<K, V> node = new Node<K, V>(entry.getKey(), entry.getValue());
        node.isRed = blackLevels == 0;
        attach(node, LEFT, left);
        attach(node, RIGHT, build(count / 2, blackLevels - 1, sorted));
        return node;
    }

    private void restoreBlackHeight(Node<K, V> node) {
        while (node != root && !node.isRed) {
            Node<K, V> parent = node.parent;
            int near = node.side();
            int far = 1 - near;
            if (parent.child(far).isRed) {
                parent.isRed = true;
                rotate(parent, near).isRed = false;
            }
            Node<K, V> sibling = parent.child(far);
            if (!isRed(sibling.child(far))) {
                sibling.isRed = true;
                if (!isRed(sibling.child(near))) {
                    node = parent;
                    continue;
                }
                sibling = rotate(sibling, far);
            }
            sibling.isRed = parent.isRed;
            parent.isRed = sibling.child(far).isRed = false;
            rotate(parent, near);
            node = root;
        }
        node.isRed = false;
    }

    /** Moves a node down to one side, and returns the child that takes its place. */
    private Node<K, V> rotate(Node<K, V> node, int side) {
        Node<K, V> risen = node.child(1 - side);
        attach(node.parent, node.side(), risen);
        attach(node, 1 - side, risen.child(side));
        attach(risen, side, node);
        return risen;
    }

    private void attach(Node<K, V> parent, int side, Node<K, V> node) {
        if (parent == null) root = node;
        else if (side == LEFT) parent.left = node;
        else parent.right = node;
        if (node != null) node.parent = parent;
    }

    private static boolean isRed(Node<?, ?> node) {
        return node != null && node.isRed;
    }
}
