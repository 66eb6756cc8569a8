package java.util;

import java.util.function.Predicate;

public class Vector<E>
    extends AbstractList<E>
    implements List<E>, RandomAccess, Cloneable, java.io.Serializable
{

    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() {
        this(10);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> other) {
        this(other.size());
        addAll(other);
    }

    public int size() {
        return elementCount;
    }

    public int capacity() {
        return elementData.length;
    }

    public void trimToSize() {
        elementData = Arrays.copyOf(elementData, elementCount);
    }

    public E get(int index) {
        return (E) elementData[checkIndex(index)];
    }

    public E elementAt(int index) {
        return (E) elementData[checkElement(index)];
    }

    public E firstElement() {
        return get(unlessEmpty(0));
    }

    public E lastElement() {
        return get(unlessEmpty(elementCount - 1));
    }

    public void setElementAt(E element, int index) {
        set(checkElement(index), element);
    }

    public void addElement(E element) {
        insertElementAt(element, elementCount);
    }

    public void add(int index, E element) {
        insertElementAt(element, index);
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(elementCount, other);
    }

    public boolean removeElement(Object element) {
        return remove(element);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return compact(filter);
    }

    public void removeAllElements() {
        clear();
    }

    public void copyInto(Object[] target) {
        System.arraycopy(elementData, 0, target, 0, elementCount);
    }

    public E set(int index, E element) {
        E old = get(index);
        elementData[index] = element;
        return old;
    }

    public void insertElementAt(E element, int index) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(
            index + " > " + elementCount
        );
        ensureCapacity(elementCount + 1);
        System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = element;
        elementCount++;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
        Object[] added = other.toArray();
        ensureCapacity(elementCount + added.length);
        System.arraycopy(
            elementData,
            index,
            elementData,
            index + added.length,
            elementCount - index
        );
        System.arraycopy(added, 0, elementData, index, added.length);
        elementCount += added.length;
        return added.length > 0;
    }

    public E remove(int index) {
        E old = get(index);
        removeRange(index, index + 1);
        return old;
    }

    public void removeElementAt(int index) {
        if (checkElement(index) < 0) throw new ArrayIndexOutOfBoundsException(index);
        removeRange(index, index + 1);
    }

    protected void removeRange(int from, int to) {
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        setSize(elementCount - (to - from));
    }

    public void setSize(int size) {
        ensureCapacity(size);
        while (elementCount > size) elementData[--elementCount] = null;
        elementCount = size;
    }

    public void ensureCapacity(int capacity) {
        modCount++;
        int old = elementData.length;
        int preferred = old + (capacityIncrement > 0 ? capacityIncrement : old);
        if (capacity > old) elementData = Arrays.copyOf(elementData, Math.max(capacity, preferred));
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int cursor;

            public boolean hasMoreElements() {
                return cursor < elementCount;
            }

            public E nextElement() {
                if (cursor >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                return (E) elementData[cursor++];
            }
        };
    }

    public Object clone() {
        Vector<E> copy = (Vector<E>) super.clone();
        copy.trimToSize();
        return copy;
    }

    boolean isGrowingArray() {
        return true;
    }

    IndexOutOfBoundsException outOfBounds(int index) {
        return new IndexOutOfBoundsException("Index: " + index);
    }

    private int checkIndex(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    /** The methods that are older than List word their complaint differently. */
    private int checkElement(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(
            index + " >= " + elementCount
        );
        return index;
    }

    private int unlessEmpty(int index) {
        if (elementCount == 0) throw new NoSuchElementException();
        return index;
    }
}
