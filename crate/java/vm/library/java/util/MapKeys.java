package java.util;

import java.util.function.Consumer;

class MapKeys<K, V> extends AbstractSet<K> {

    final Map<K, V> map;

    MapKeys(Map<K, V> map) {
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

    public boolean contains(Object key) {
        return map.containsKey(key);
    }

    public void forEach(Consumer<? super K> action) {
        map.entrySet().forEach(e -> action.accept(e.getKey()));
    }

    public Iterator<K> iterator() {
        return new MappedIterator<Map.Entry<K, V>, K>(map.entrySet().iterator(), entry ->
            entry.getKey()
        );
    }

    public boolean remove(Object key) {
        int before = map.size();
        map.remove(key);
        return map.size() != before;
    }
}
