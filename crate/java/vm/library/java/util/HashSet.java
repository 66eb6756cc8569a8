package java.util;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, java.io.Serializable {

    private HashMap<E, Object> map;

    public HashSet() {
        map = new HashMap<E, Object>();
    }

    public HashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public HashSet(int capacity, float loadFactor) {
        this(capacity, loadFactor, false);
    }

    public HashSet(Collection<? extends E> other) {
        this(Math.max((int) (other.size() / 0.75f) + 1, 16));
        addAll(other);
    }

    HashSet(int capacity, float loadFactor, boolean linked) {
        if (linked) map = new LinkedHashMap<E, Object>(capacity, loadFactor);
        else map = new HashMap<E, Object>(capacity, loadFactor);
    }

    public int size() {
        return map.size;
    }

    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    public boolean add(E element) {
        return map.put(element, Boolean.TRUE) == null;
    }

    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return map.keyIterator();
    }

    public Object clone() {
        HashSet<E> copy = (HashSet<E>) super.clone();
        copy.map = (HashMap<E, Object>) map.clone();
        return copy;
    }
}
