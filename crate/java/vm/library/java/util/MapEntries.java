package java.util;

/** The entry set of a map that can look up and count without it. */
abstract class MapEntries<K, V> extends AbstractSet<Map.Entry<K, V>> {

    private final Map<K, V> map;

    MapEntries(Map<K, V> map) {
        this.map = map;
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public void clear() {
        map.clear();
    }

    public boolean contains(Object element) {
        if (!(element instanceof Map.Entry)) return false;
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) element;
        return AbstractMap.holds(map, entry.getKey(), entry.getValue());
    }

    public boolean remove(Object element) {
        if (!contains(element)) return false;
        map.remove(((Map.Entry<?, ?>) element).getKey());
        return true;
    }
}
