package java.util;

public abstract class AbstractSequentialList<E> extends AbstractList<E> {

    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() {
        return listIterator();
    }

    public E get(int index) {
        return before(index).next();
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        ListIterator<E> position = listIterator(index);
        for (E element : other) position.add(element);
        return !other.isEmpty();
    }

    public E set(int index, E element) {
        ListIterator<E> position = before(index);
        E old = position.next();
        position.set(element);
        return old;
    }

    public E remove(int index) {
        ListIterator<E> position = before(index);
        E old = position.next();
        position.remove();
        return old;
    }

    private ListIterator<E> before(int index) {
        ListIterator<E> position = listIterator(index);
        if (!position.hasNext()) throw new IndexOutOfBoundsException("Index: " + index);
        return position;
    }
}
