package java.util;

import java.util.function.*;

public class ArrayList<E>
    extends AbstractList<E>
    implements List<E>, RandomAccess, Cloneable, java.io.Serializable
{

    private static final Object[] EMPTY = {};

    private Object[] elements = EMPTY;
    private int size;

    public ArrayList() {}

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    }

    public ArrayList(Collection<? extends E> other) {
        insert(0, other.toArray());
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public Iterator<E> iterator() {
        return new ArrayItr();
    }

    public void clear() {
        delete(0, size);
    }

    public void ensureCapacity(int capacity) {}

    public void trimToSize() {
        modCount++;
    }

    public boolean addAll(Collection<? extends E> other) {
        return insert(size, other.toArray());
    }

    public E get(int index) {
        if (index < 0 || index >= size) Objects.checkIndex(index, size);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        Object old = elements[Objects.checkIndex(index, size)];
        elements[index] = element;
        return (E) old;
    }

    public int indexOf(Object element) {
        for (int i = 0; i < size; i++) {
            if (element == null ? elements[i] == null : element.equals(elements[i])) return i;
        }
        return -1;
    }

    public boolean add(E element) {
        if (size == elements.length) reserve(1);
        modCount++;
        elements[size++] = element;
        return true;
    }

    public void add(int index, E element) {
        checkPosition(index);
        reserve(1);
        System.arraycopy(elements, index, elements, index + 1, size++ - index);
        elements[index] = element;
        modCount++;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        return insert(checkPosition(index), other.toArray());
    }

    public E remove(int index) {
        Object old = elements[Objects.checkIndex(index, size)];
        delete(index, index + 1);
        return (E) old;
    }

    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) delete(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException(
            "From Index: " + from + " > To Index: " + to
        );
        delete(from, to);
    }

    boolean isGrowingArray() {
        return true;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return compact(filter);
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < size; i++) {
            action.accept((E) elements[i]);
            checkUnchanged(expected);
        }
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        TimSort.sort(elements, 0, size, NaturalOrder.or(order));
        checkUnchanged(expected);
        modCount++;
    }

    public Object[] toArray() {
        Object[] copy = new Object[size];
        System.arraycopy(elements, 0, copy, 0, size);
        return copy;
    }

    public <T> T[] toArray(T[] array) {
        if (array.length < size) array = Arrays.copyOf(array, size);
        System.arraycopy(elements, 0, array, 0, size);
        if (array.length > size) array[size] = null;
        return array;
    }

    public Object clone() {
        ArrayList<E> copy = (ArrayList<E>) super.clone();
        copy.elements = elements.clone();
        return copy;
    }

    private void reserve(int more) {
        if (size + more <= elements.length) return;
        Object[] grown = new Object[Math.max(size + more, 2 * size + 4)];
        System.arraycopy(elements, 0, grown, 0, size);
        elements = grown;
    }

    private boolean insert(int index, Object[] added) {
        reserve(added.length);
        System.arraycopy(elements, index, elements, index + added.length, size - index);
        System.arraycopy(added, 0, elements, index, added.length);
        size += added.length;
        modCount++;
        return added.length > 0;
    }

    private void delete(int from, int to) {
        System.arraycopy(elements, to, elements, from, size - to);
        for (int end = size - (to - from); size > end; ) elements[--size] = null;
        modCount++;
    }

    /** Reads the array directly, as most loops in a program come through here. */
    private final class ArrayItr extends Itr {

        ArrayItr() {
            super(0);
        }

        public boolean hasNext() {
            return cursor != size;
        }

        public E next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (cursor >= size) throw new NoSuchElementException();
            return (E) elements[(last = cursor++)];
        }
    }
}
