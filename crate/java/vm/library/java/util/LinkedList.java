package java.util;

public class LinkedList<E>
    extends AbstractSequentialList<E>
    implements List<E>, Deque<E>, Cloneable, java.io.Serializable
{

    private static final class Node<E> {

        E element;
        Node<E> previous;
        Node<E> next;

        Node(E element) {
            this.element = element;
        }
    }

    private Node<E> first;
    private Node<E> last;
    private int size;
    /**
     * The node that was last reached by its index, or null. Many programs loop with `get(i)`, and
     * each call then takes one step from here.
     */
    private Node<E> finger;
    private int fingerIndex;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> other) {
        addAll(other);
    }

    public int size() {
        return size;
    }

    public E get(int index) {
        return nodeAt(checkIndex(index)).element;
    }

    public void add(int index, E element) {
        finger = insertBefore(nodeAt(checkPosition(index)), element);
        fingerIndex = index;
    }

    public E remove(int index) {
        Node<E> node = nodeAt(checkIndex(index));
        Node<E> next = node.next;
        E old = delete(node);
        finger = next;
        fingerIndex = index;
        return old;
    }

    public boolean add(E element) {
        insertBefore(null, element);
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size, other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Node<E> next = nodeAt(checkPosition(index));
        Object[] added = other.toArray();
        for (Object element : added) insertBefore(next, (E) element);
        return added.length > 0;
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        int index = 0;
        for (Node<E> node = first; node != null; node = node.next, index++) {
            if (Objects.matches(element, node.element)) return index;
        }
        return -1;
    }

    public boolean remove(Object element) {
        Node<E> node = first;
        while (node != null && !Objects.matches(element, node.element)) node = node.next;
        return deleteIfFound(node);
    }

    public Object[] toArray() {
        Object[] copy = new Object[size];
        int index = 0;
        for (Node<E> node = first; node != null; node = node.next) copy[index++] = node.element;
        return copy;
    }

    public ListIterator<E> listIterator(int index) {
        return new LinkItr(checkPosition(index));
    }

    public Iterator<E> descendingIterator() {
        return new ReversedIterator<E>(listIterator(size));
    }

    public void addFirst(E element) {
        insertBefore(first, element);
    }

    public void addLast(E element) {
        insertBefore(null, element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public E getFirst() {
        return existing(first).element;
    }

    public E getLast() {
        return existing(last).element;
    }

    public E peekFirst() {
        return size == 0 ? null : first.element;
    }

    public E peekLast() {
        return size == 0 ? null : last.element;
    }

    public E removeFirst() {
        return delete(existing(first));
    }

    public E removeLast() {
        return delete(existing(last));
    }

    public E pollFirst() {
        return size == 0 ? null : delete(first);
    }

    public E pollLast() {
        return size == 0 ? null : delete(last);
    }

    public boolean removeFirstOccurrence(Object element) {
        return remove(element);
    }

    public boolean removeLastOccurrence(Object element) {
        Node<E> node = last;
        while (node != null && !Objects.matches(element, node.element)) node = node.previous;
        return deleteIfFound(node);
    }

    public boolean offer(E element) {
        return add(element);
    }

    public E element() {
        return getFirst();
    }

    public E peek() {
        return peekFirst();
    }

    public E remove() {
        return removeFirst();
    }

    public E poll() {
        return pollFirst();
    }

    public void push(E element) {
        addFirst(element);
    }

    public E pop() {
        return removeFirst();
    }

    public E set(int index, E element) {
        Node<E> node = nodeAt(checkIndex(index));
        E old = node.element;
        node.element = element;
        return old;
    }

    public void clear() {
        first = last = finger = null;
        size = 0;
        modCount++;
    }

    public Object clone() {
        LinkedList<E> copy = (LinkedList<E>) super.clone();
        copy.first = copy.last = copy.finger = null;
        copy.size = 0;
        for (Node<E> node = first; node != null; node = node.next) copy.insertBefore(
            null,
            node.element
        );
        return copy;
    }

    /** Walks from the nearest of both ends and the finger. The position after the last node is null. */
    private Node<E> nodeAt(int index) {
        if (index == size) return null;
        if (index == 0) return first;
        Node<E> node = index < size / 2 ? first : last;
        int at = index < size / 2 ? 0 : size - 1;
        if (finger != null && Math.abs(index - fingerIndex) < Math.abs(index - at)) {
            node = finger;
            at = fingerIndex;
        }
        for (; at < index; at++) node = node.next;
        for (; at > index; at--) node = node.previous;
        fingerIndex = index;
        return (finger = node);
    }

    private int checkIndex(int index) {
        if (index < 0 || index >= size) throw outOfBounds(index);
        return index;
    }

    private Node<E> existing(Node<E> node) {
        if (node == null) throw new NoSuchElementException();
        return node;
    }

    private Node<E> insertBefore(Node<E> next, E element) {
        Node<E> node = new Node<E>(element);
        join(next == null ? last : next.previous, node);
        join(node, next);
        if (next != null) finger = null;
        size++;
        modCount++;
        return node;
    }

    private E delete(Node<E> node) {
        join(node.previous, node.next);
        node.previous = node.next = finger = null;
        size--;
        modCount++;
        return node.element;
    }

    private boolean deleteIfFound(Node<E> node) {
        if (node != null) delete(node);
        return node != null;
    }

    private void join(Node<E> previous, Node<E> next) {
        if (previous == null) first = next;
        else previous.next = next;
        if (next == null) last = previous;
        else next.previous = previous;
    }

    private final class LinkItr implements ListIterator<E> {

        private Node<E> next;
        private Node<E> visited;
        private int cursor;
        private int expected = modCount;

        LinkItr(int cursor) {
            this.cursor = cursor;
            next = nodeAt(cursor);
        }

        /** Unlike ArrayList's, it ends quietly if the loop's body removes the last element. */
        public boolean hasNext() {
            return cursor < size;
        }

        public boolean hasPrevious() {
            return cursor > 0;
        }

        public int nextIndex() {
            return cursor;
        }

        public int previousIndex() {
            return cursor - 1;
        }

        public E next() {
            checkUnchanged(expected);
            visited = existing(next);
            next = visited.next;
            cursor++;
            return visited.element;
        }

        public E previous() {
            checkUnchanged(expected);
            visited = next = existing(next == null ? last : next.previous);
            cursor--;
            return visited.element;
        }

        public void remove() {
            checkUnchanged(expected);
            if (visited == null) throw new IllegalStateException();
            if (visited == next) next = visited.next;
            else cursor--;
            delete(visited);
            visited = null;
            expected = modCount;
        }

        public void set(E element) {
            if (visited == null) throw new IllegalStateException();
            checkUnchanged(expected);
            visited.element = element;
        }

        public void add(E element) {
            checkUnchanged(expected);
            insertBefore(next, element);
            visited = null;
            cursor++;
            expected = modCount;
        }
    }
}
