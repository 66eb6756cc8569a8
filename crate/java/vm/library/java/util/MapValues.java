package java.util;

class MapValues<K, V> extends AbstractCollection<V> {

    private final Map<K, V> map;

    MapValues(Map<K, V> map) {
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

    public boolean contains(Object value) {
        return map.containsValue(value);
    }

    public Iterator<V> iterator() {
        return new MappedIterator<Map.Entry<K, V>, V>(map.entrySet().iterator(), entry ->
            entry.getValue()
        );
    }
}
