package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {

    private static final class Linked<K, V> extends HashMap.Node<K, V> {

        Linked<K, V> older;
        Linked<K, V> newer;

        Linked(int hash, K key, V value) {
            super(hash, key, value);
        }
    }

    private final boolean accessOrder;
    private Linked<K, V> eldest;
    private Linked<K, V> newest;

    public LinkedHashMap() {
        accessOrder = false;
    }

    public LinkedHashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, false);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> other) {
        this();
        copyFrom(other, false);
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    public void clear() {
        super.clear();
        eldest = newest = null;
    }

    HashMap.Node<K, V> newNode(int hash, K key, V value) {
        return append(new Linked<K, V>(hash, key, value));
    }

    HashMap.Node<K, V> accessed(HashMap.Node<K, V> node) {
        if (!accessOrder || node == newest) return node;
        detach((Linked<K, V>) node);
        modCount++;
        return append((Linked<K, V>) node);
    }

    void inserted() {
        HashMap.Node<K, V> node = eldest;
        if (removeEldestEntry(node)) super.remove(node.key);
    }

    HashMap.Node<K, V> after(HashMap.Node<K, V> node) {
        return node == null ? eldest : ((Linked<K, V>) node).newer;
    }

    void unlink(HashMap.Node<K, V> node, boolean mayReorder) {
        super.unlink(node, mayReorder);
        detach((Linked<K, V>) node);
    }

    private void detach(Linked<K, V> node) {
        if (node.older == null) eldest = node.newer;
        else node.older.newer = node.newer;
        if (node.newer == null) newest = node.older;
        else node.newer.older = node.older;
        node.older = node.newer = null;
    }

    private Linked<K, V> append(Linked<K, V> node) {
        node.older = newest;
        if (newest == null) eldest = node;
        else newest.newer = node;
        return (newest = node);
    }
}
