package java.util;

import java.util.function.*;

public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> other);
    E remove(int index);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> each = listIterator(); each.hasNext(); ) each.set(
            operator.apply(each.next())
        );
    }

    default void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        ListIterator<E> each = listIterator();
        for (E element : sorted) {
            each.next();
            each.set(element);
        }
    }

    static <E> List<E> copyOf(Collection<? extends E> other) {
        return other instanceof ImmutableList
            ? (List<E>) other
            : ImmutableList.from(other.toArray());
    }

    static <E> List<E> of(E... elements) {
        return ImmutableList.from(Arrays.asList(elements).toArray());
    }

    static <E> List<E> of() {
        return ImmutableList.from(new Object[] {});
    }

    static <E> List<E> of(E e1) {
        return ImmutableList.from(new Object[] { e1 });
    }

    static <E> List<E> of(E e1, E e2) {
        return ImmutableList.from(new Object[] { e1, e2 });
    }

    static <E> List<E> of(E e1, E e2, E e3) {
        return ImmutableList.from(new Object[] { e1, e2, e3 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return ImmutableList.from(new Object[] { e1, e2, e3, e4 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return ImmutableList.from(new Object[] { e1, e2, e3, e4, e5 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return ImmutableList.from(new Object[] { e1, e2, e3, e4, e5, e6 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return ImmutableList.from(new Object[] { e1, e2, e3, e4, e5, e6, e7 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return ImmutableList.from(new Object[] { e1, e2, e3, e4, e5, e6, e7, e8 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return ImmutableList.from(new Object[] { e1, e2, e3, e4, e5, e6, e7, e8, e9 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return ImmutableList.from(new Object[] { e1, e2, e3, e4, e5, e6, e7, e8, e9, e10 });
    }
}
