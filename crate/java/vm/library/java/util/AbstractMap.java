package java.util;

public abstract class AbstractMap<K, V> implements Map<K, V> {

    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return find(key, entrySet().iterator()) != null;
    }

    public V get(Object key) {
        return valueOf(find(key, entrySet().iterator()));
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        return new MapKeys<K, V>(this);
    }

    public Collection<V> values() {
        return new MapValues<K, V>(this);
    }

    public boolean equals(Object other) {
        return equal(this, other);
    }

    public int hashCode() {
        return entrySet().hashCode();
    }

    public String toString() {
        return text(this);
    }

    protected Object clone() throws CloneNotSupportedException {
        return super.clone();
    }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Objects.equals(value, entry.getValue())) return true;
        }
        return false;
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        Map.Entry<K, V> entry = find(key, entries);
        V old = valueOf(entry);
        if (entry != null) entries.remove();
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<K, V> entry : ((Map<K, V>) other).entrySet())
            put(entry.getKey(), entry.getValue());
    }

    private Map.Entry<K, V> find(Object key, Iterator<Map.Entry<K, V>> entries) {
        while (entries.hasNext()) {
            Map.Entry<K, V> entry = entries.next();
            if (Objects.matches(key, entry.getKey())) return entry;
        }
        return null;
    }

    private V valueOf(Map.Entry<K, V> entry) {
        return entry == null ? null : entry.getValue();
    }

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value == null) map.remove(key);
        else map.put(key, value);
        return value;
    }

    static boolean holds(Map<?, ?> map, Object key, Object value) {
        return value == null
            ? map.get(key) == null && map.containsKey(key)
            : value.equals(map.get(key));
    }

    static <K, V> boolean equal(Map<K, V> map, Object other) {
        if (other == map) return true;
        if (!(other instanceof Map) || ((Map<?, ?>) other).size() != map.size()) return false;
        try {
            for (Map.Entry<K, V> entry : map.entrySet()) {
                if (!holds((Map<?, ?>) other, entry.getKey(), entry.getValue())) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    static <K, V> String text(Map<K, V> map) {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Map.Entry<K, V> entry : map.entrySet()) {
            Object key = entry.getKey();
            Object value = entry.getValue();
            text.append(separator).append(key == map ? "(this Map)" : key);
            text.append('=').append(value == map ? "(this Map)" : value);
            separator = ", ";
        }
        return text.append('}').toString();
    }

    public static class SimpleEntry<K, V> extends MapEntry<K, V> implements java.io.Serializable {

        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V>
        extends MapEntry<K, V>
        implements java.io.Serializable
    {

        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException();
        }
    }
}
