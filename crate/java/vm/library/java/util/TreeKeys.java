package java.util;

/** The keys of a TreeMap or of a view of one. */
class TreeKeys<E> extends AbstractSet<E> implements NavigableSet<E> {

    NavigableMap<E, Object> map;

    TreeKeys(NavigableMap<E, ?> map) {
        this.map = (NavigableMap<E, Object>) map;
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    public boolean remove(Object element) {
        TreeRange<E, Object> range = (TreeRange<E, Object>) map;
        int before = range.tree.size;
        range.remove(element);
        return range.tree.size != before;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return new MapKeys<E, Object>(map).iterator();
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E lower(E element) {
        return map.lowerKey(element);
    }

    public E floor(E element) {
        return map.floorKey(element);
    }

    public E ceiling(E element) {
        return map.ceilingKey(element);
    }

    public E higher(E element) {
        return map.higherKey(element);
    }

    public E pollFirst() {
        return isEmpty() ? null : map.pollFirstEntry().getKey();
    }

    public E pollLast() {
        return isEmpty() ? null : map.pollLastEntry().getKey();
    }

    public NavigableSet<E> descendingSet() {
        return view(map.descendingMap());
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return view(map.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return view(map.tailMap(from, inclusive));
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return view(map.subMap(from, fromInclusive, to, toInclusive));
    }

    NavigableSet<E> view(NavigableMap<E, Object> range) {
        return new TreeKeys<E>(range);
    }
}
