package java.util;

import java.util.function.Consumer;

public class Collections {

    public static final List EMPTY_LIST = new Copies<Object>(0, null);
    public static final Set EMPTY_SET = new CopiesSet<Object>(0, null);
    public static final Map EMPTY_MAP = new FixedMap<Object, Object>(EMPTY_SET);

    private Collections() {}

    // Algorithms

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Arrays.search(0, list.size(), i -> ((Comparable<T>) list.get(i)).compareTo(key));
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        Comparator<Object> actual = NaturalOrder.or(order);
        return Arrays.search(0, list.size(), i -> actual.compare(list.get(i), key));
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> elements = (List<Object>) list;
        elements.set(i, elements.set(j, elements.get(i)));
    }

    public static void reverse(List<?> list) {
        reorder(list, indexed -> {
            for (int i = 0, j = indexed.size() - 1; i < j; i++, j--) swap(indexed, i, j);
        });
    }

    public static void shuffle(List<?> list, Random random) {
        reorder(list, indexed -> {
            for (int count = indexed.size(); count > 1; count--) swap(
                indexed,
                count - 1,
                random.nextInt(count)
            );
        });
    }

    /** Runs an algorithm that jumps about. For a linked list it runs on a copy, which is then written back. */
    private static void reorder(List<?> list, Consumer<List<?>> algorithm) {
        if (list instanceof RandomAccess) {
            algorithm.accept(list);
            return;
        }
        List<Object> copy = Arrays.asList(list.toArray());
        algorithm.accept(copy);
        ListIterator<Object> each = ((List<Object>) list).listIterator();
        for (Object element : copy) {
            each.next();
            each.set(element);
        }
    }

    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray();
        for (int i = 0; i < old.length; i++) {
            ((List<Object>) list).set(
                i,
                old[Math.floorMod(i - (distance % old.length), old.length)]
            );
        }
    }

    public static <T> void fill(List<? super T> list, T element) {
        for (int i = 0; i < list.size(); i++) list.set(i, element);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException(
            "Source does not fit in dest"
        );
        for (int i = 0; i < source.size(); i++) target.set(i, source.get(i));
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean found = list.contains(old);
        for (int i = 0; i < list.size(); i++) {
            if (Objects.matches(old, list.get(i))) list.set(i, replacement);
        }
        return found;
    }

    public static <T extends Object & Comparable<? super T>> T min(
        Collection<? extends T> elements
    ) {
        return extreme(elements, null, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(
        Collection<? extends T> elements
    ) {
        return extreme(elements, null, 1);
    }

    public static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) {
        return extreme(elements, order, -1);
    }

    public static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) {
        return extreme(elements, order, 1);
    }

    private static <T> T extreme(Collection<? extends T> elements, Comparator<?> order, int sign) {
        Iterator<? extends T> each = elements.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T element = each.next();
            if (Integer.signum(NaturalOrder.or(order).compare(element, best)) == sign) best =
                element;
        }
        return best;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int i = 0; i + part.size() <= list.size(); i++) {
            if (part.equals(list.subList(i, i + part.size()))) return i;
        }
        return -1;
    }

    public static int frequency(Collection<?> elements, Object wanted) {
        int count = 0;
        for (Object element : elements) {
            if (Objects.matches(wanted, element)) count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        boolean askFirst = a instanceof Set || (!(b instanceof Set) && a.size() > b.size());
        for (Object element : askFirst ? b : a) {
            if ((askFirst ? a : b).contains(element)) return false;
        }
        return true;
    }

    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= target.add(element);
        return changed;
    }

    // Orders

    public static <T> Comparator<T> reverseOrder() {
        return (Comparator<T>) NaturalOrder.DESCENDING;
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        if (
            NaturalOrder.or(order) == NaturalOrder.ASCENDING
        ) return (Comparator<T>) NaturalOrder.DESCENDING;
        if (order == NaturalOrder.DESCENDING) return (Comparator<T>) NaturalOrder.ASCENDING;
        return (a, b) -> order.compare(b, a);
    }

    // Views. With one thread, a collection is its own synchronized view.

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return new UnmodifiableList<T>(list);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return new UnmodifiableSet<T>(set);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> c) {
        return Objects.requireNonNull(c);
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return Objects.requireNonNull(list);
    }

    public static <T> Set<T> synchronizedSet(Set<T> set) {
        return Objects.requireNonNull(set);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
        return Objects.requireNonNull(map);
    }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) {
        return Objects.requireNonNull(set);
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) {
        return Objects.requireNonNull(map);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> elements) {
        return new UnmodifiableCollection<T>(elements);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new UnmodifiableMap<K, V>(map);
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new MapKeys<E, Boolean>(map) {
            public boolean add(E element) {
                return map.put(element, Boolean.TRUE) == null;
            }
        };
    }

    public static <T> Enumeration<T> enumeration(Collection<T> elements) {
        Iterator<T> each = elements.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return each.hasNext();
            }

            public T nextElement() {
                return each.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<T>();
        while (elements.hasMoreElements()) list.add(elements.nextElement());
        return list;
    }

    // Constants

    public static <T> List<T> emptyList() {
        return EMPTY_LIST;
    }

    public static <T> Set<T> emptySet() {
        return EMPTY_SET;
    }

    public static <K, V> Map<K, V> emptyMap() {
        return EMPTY_MAP;
    }

    public static <T> Iterator<T> emptyIterator() {
        return EMPTY_LIST.iterator();
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(Collections.<T>emptyList());
    }

    public static <T> List<T> singletonList(T element) {
        return new Copies<T>(1, element);
    }

    public static <T> Set<T> singleton(T element) {
        return new CopiesSet<T>(1, element);
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map.Entry<K, V> entry = new AbstractMap.SimpleImmutableEntry<K, V>(key, value);
        return new FixedMap<K, V>(singleton(entry));
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Copies<T>(count, element);
    }

    private static final class Copies<E>
        extends AbstractList<E>
        implements RandomAccess, java.io.Serializable
    {

        private final int count;
        private final E element;

        Copies(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() {
            return count;
        }

        public E get(int index) {
            if (this == EMPTY_LIST) throw new IndexOutOfBoundsException("Index: " + index);
            if (index < 0 || index >= count) throw outOfBounds(index);
            return element;
        }

        public boolean contains(Object wanted) {
            return count > 0 && Objects.matches(wanted, element);
        }

        public void sort(Comparator<? super E> order) {
            if (count > 1) throw new UnsupportedOperationException();
        }
    }

    private static final class CopiesSet<E> extends AbstractSet<E> implements java.io.Serializable {

        private final List<E> elements;

        CopiesSet(int count, E element) {
            elements = new Copies<E>(count, element);
        }

        public int size() {
            return elements.size();
        }

        public Iterator<E> iterator() {
            return elements.iterator();
        }
    }

    private static final class FixedMap<K, V>
        extends AbstractMap<K, V>
        implements java.io.Serializable
    {

        private final Set<Map.Entry<K, V>> entries;

        FixedMap(Set<Map.Entry<K, V>> entries) {
            this.entries = entries;
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return entries;
        }
    }
}
