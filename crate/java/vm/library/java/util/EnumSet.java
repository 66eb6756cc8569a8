package java.util;

public abstract class EnumSet<E extends Enum<E>>
    extends AbstractSet<E>
    implements Cloneable, java.io.Serializable
{

    private final EnumMap<E, Object> map;

    private EnumSet(Class<E> type) {
        map = new EnumMap<E, Object>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new Members<E>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> other) {
        return other.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return noneOf(type).with(Arrays.asList(type.getEnumConstants()));
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        return noneOf(first.getDeclaringClass())
            .with(Collections.singleton(first))
            .with(Arrays.asList(rest));
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> other) {
        if (other instanceof EnumSet) return ((EnumSet<E>) other).clone();
        if (other.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        return noneOf(other.iterator().next().getDeclaringClass()).with(other);
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> other) {
        EnumSet<E> set = allOf(other.map.type);
        set.removeAll(other);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = allOf(from.getDeclaringClass());
        set.removeIf(each -> each.compareTo(from) < 0 || each.compareTo(to) > 0);
        return set;
    }

    public EnumSet<E> clone() {
        return noneOf(map.type).with(this);
    }

    public int size() {
        return map.size();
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

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    private EnumSet<E> with(Collection<E> elements) {
        addAll(elements);
        return this;
    }

    private static final class Members<E extends Enum<E>> extends EnumSet<E> {

        Members(Class<E> type) {
            super(type);
        }
    }
}
