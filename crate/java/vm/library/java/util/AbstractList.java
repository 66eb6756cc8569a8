package java.util;

import java.util.function.Predicate;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {

    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public void clear() {
        removeRange(0, size());
    }

    public Iterator<E> iterator() {
        return new Itr(0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new Itr(checkPosition(index));
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        checkPosition(index);
        Object[] added = other.toArray();
        for (Object element : added) add(index++, (E) element);
        return added.length > 0;
    }

    public int indexOf(Object element) {
        for (ListIterator<E> each = listIterator(); each.hasNext(); ) {
            if (Objects.matches(element, each.next())) return each.previousIndex();
        }
        return -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious(); ) {
            if (Objects.matches(element, each.previous())) return each.nextIndex();
        }
        return -1;
    }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException(
            "fromIndex(" + from + ") > toIndex(" + to + ")"
        );
        return this instanceof RandomAccess
            ? new RandomAccessSubList<E>(this, from, to)
            : new SubList<E>(this, from, to);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (E element : this) {
            if (!theirs.hasNext() || !Objects.equals(element, theirs.next())) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> each = listIterator(from);
        for (int i = from; i < to; i++) {
            each.next();
            each.remove();
        }
    }

    /** Whether it is one array, in which removing elements one by one would move the rest each time. */
    boolean isGrowingArray() {
        return false;
    }

    /** `removeIf` in one pass, for a growing array. The filter sees the list as it was. */
    final boolean compact(Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        int expected = modCount;
        int size = size();
        boolean[] isRemoved = null;
        for (int i = 0; i < size && modCount == expected; i++) {
            if (!filter.test(get(i))) continue;
            if (isRemoved == null) isRemoved = new boolean[size];
            isRemoved[i] = true;
        }
        checkUnchanged(expected);
        if (isRemoved == null) return false;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!isRemoved[i]) set(kept++, get(i));
        }
        removeRange(kept, size);
        return true;
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        if (!isGrowingArray()) return super.removeWhere(other, contained);
        Objects.requireNonNull(other);
        return compact(element -> other.contains(element) == contained);
    }

    /** A position lies between elements, so the size is one. */
    int checkPosition(int index) {
        if (index < 0 || index > size()) throw outOfBounds(index);
        return index;
    }

    IndexOutOfBoundsException outOfBounds(int index) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size());
    }

    void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    class Itr implements ListIterator<E> {

        int cursor;
        int last = -1;
        int expected = modCount;

        Itr(int cursor) {
            this.cursor = cursor;
        }

        public boolean hasNext() {
            return cursor != size();
        }

        public boolean hasPrevious() {
            return cursor != 0;
        }

        public int nextIndex() {
            return cursor;
        }

        public int previousIndex() {
            return cursor - 1;
        }

        public E next() {
            E element = visit(cursor);
            cursor++;
            return element;
        }

        public E previous() {
            E element = visit(cursor - 1);
            cursor--;
            return element;
        }

        public void remove() {
            checkVisited();
            AbstractList.this.remove(last);
            moveTo(last);
        }

        public void set(E element) {
            checkVisited();
            AbstractList.this.set(last, element);
        }

        public void add(E element) {
            checkUnchanged(expected);
            AbstractList.this.add(cursor, element);
            moveTo(cursor + 1);
        }

        private E visit(int index) {
            checkUnchanged(expected);
            if (index < 0 || index >= size()) throw new NoSuchElementException();
            return get((last = index));
        }

        private void checkVisited() {
            if (last < 0) throw new IllegalStateException();
            checkUnchanged(expected);
        }

        private void moveTo(int position) {
            cursor = position;
            last = -1;
            expected = modCount;
        }
    }

    private static final class RandomAccessSubList<E> extends SubList<E> implements RandomAccess {

        RandomAccessSubList(AbstractList<E> parent, int from, int to) {
            super(parent, from, to);
        }
    }

    private static class SubList<E> extends AbstractList<E> {

        private final AbstractList<E> parent;
        private final int offset;
        private int size;

        SubList(AbstractList<E> parent, int from, int to) {
            this.parent = parent;
            offset = from;
            size = to - from;
            modCount = parent.modCount;
        }

        public int size() {
            parent.checkUnchanged(modCount);
            return size;
        }

        public E get(int index) {
            return parent.get(inParent(index));
        }

        public E set(int index, E element) {
            return parent.set(inParent(index), element);
        }

        public boolean addAll(Collection<? extends E> other) {
            return addAll(size, other);
        }

        public boolean addAll(int index, Collection<? extends E> other) {
            checkPosition(index);
            int count = other.size();
            if (count == 0) return false;
            parent.addAll(offset + index, other);
            resized(count);
            return true;
        }

        public boolean removeIf(Predicate<? super E> filter) {
            return isGrowingArray() ? compact(filter) : super.removeIf(filter);
        }

        public Iterator<E> iterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            checkPosition(index);
            return this instanceof RandomAccess ? new Itr(index) : new WindowItr(index);
        }

        boolean isGrowingArray() {
            return parent.isGrowingArray();
        }

        public void add(int index, E element) {
            parent.add(offset + checkPosition(index), element);
            resized(1);
        }

        public E remove(int index) {
            E old = parent.remove(inParent(index));
            resized(-1);
            return old;
        }

        protected void removeRange(int from, int to) {
            parent.removeRange(offset + from, offset + to);
            resized(from - to);
        }

        void checkUnchanged(int expectedModCount) {
            super.checkUnchanged(expectedModCount);
            parent.checkUnchanged(modCount);
        }

        private int inParent(int index) {
            Objects.checkIndex(index, size);
            parent.checkUnchanged(modCount);
            return offset + index;
        }

        private void resized(int change) {
            size += change;
            modCount = parent.modCount;
        }

        /** The parent's own iterator, kept within the window. */
        private final class WindowItr implements ListIterator<E> {

            private final ListIterator<E> source;

            WindowItr(int index) {
                source = parent.listIterator(offset + index);
            }

            public boolean hasNext() {
                return nextIndex() < size;
            }

            public boolean hasPrevious() {
                return nextIndex() > 0;
            }

            public int nextIndex() {
                return source.nextIndex() - offset;
            }

            public int previousIndex() {
                return nextIndex() - 1;
            }

            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                return source.next();
            }

            public E previous() {
                if (!hasPrevious()) throw new NoSuchElementException();
                return source.previous();
            }

            public void remove() {
                source.remove();
                resized(-1);
            }

            public void set(E element) {
                source.set(element);
            }

            public void add(E element) {
                source.add(element);
                resized(1);
            }
        }
    }
}
