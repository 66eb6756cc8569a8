package java.util;

import java.util.function.*;

/**
 * A ring. What an iterator sees of a change depends on where the elements lie, so the array grows
 * and closes its gaps as the JDK's does.
 */
public class ArrayDeque<E>
    extends AbstractCollection<E>
    implements Deque<E>, Cloneable, java.io.Serializable
{

    /** The slot at `tail` is always null, as are all the others that are free. */
    private Object[] ring;
    private int head;
    private int tail;

    public ArrayDeque() {
        this(16);
    }

    public ArrayDeque(int capacity) {
        ring = new Object[capacity == Integer.MAX_VALUE ? capacity : Math.max(capacity, 0) + 1];
    }

    public ArrayDeque(Collection<? extends E> other) {
        this(other.size());
        addAll(other);
    }

    public int size() {
        return distance(head, tail);
    }

    public boolean isEmpty() {
        return head == tail;
    }

    public void clear() {
        for (; head != tail; head = after(head)) ring[head] = null;
        head = tail = 0;
    }

    public boolean contains(Object element) {
        return slotOf(element) >= 0;
    }

    public boolean remove(Object element) {
        return removeFirstOccurrence(element);
    }

    public Iterator<E> iterator() {
        return new Itr(head, true);
    }

    public Iterator<E> descendingIterator() {
        return new Itr(before(tail), false);
    }

    public void addFirst(E element) {
        Objects.requireNonNull(element);
        head = before(head);
        ring[head] = element;
        if (head == tail) grow(1);
    }

    public void addLast(E element) {
        ring[tail] = Objects.requireNonNull(element);
        tail = after(tail);
        if (head == tail) grow(1);
    }

    public boolean addAll(Collection<? extends E> other) {
        int size = size();
        int needed = size + other.size() + 1 - ring.length;
        if (needed > 0) grow(needed);
        other.forEach(element -> addLast(element));
        return size() > size;
    }

    public E getFirst() {
        return existing(peekFirst());
    }

    public E getLast() {
        return existing(peekLast());
    }

    public E peekFirst() {
        return (E) ring[head];
    }

    public E peekLast() {
        return (E) ring[before(tail)];
    }

    public E removeFirst() {
        return existing(pollFirst());
    }

    public E removeLast() {
        return existing(pollLast());
    }

    public E pollFirst() {
        if (head == tail) return null;
        E element = (E) ring[head];
        ring[head] = null;
        head = after(head);
        return element;
    }

    public E pollLast() {
        if (head == tail) return null;
        tail = before(tail);
        E element = (E) ring[tail];
        ring[tail] = null;
        return element;
    }

    public boolean removeFirstOccurrence(Object element) {
        int slot = slotOf(element);
        if (slot >= 0) delete(slot);
        return slot >= 0;
    }

    public boolean removeLastOccurrence(Object element) {
        for (int slot = tail; element != null && slot != head; ) {
            slot = before(slot);
            if (element.equals(ring[slot])) {
                delete(slot);
                return true;
            }
        }
        return false;
    }

    /** The filter sees the deque as it was. */
    public boolean removeIf(Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        List<E> kept = new ArrayList<E>();
        forEach(element -> {
            if (!filter.test(element)) kept.add(element);
        });
        if (kept.size() == size()) return false;
        while (tail != head) ring[(tail = before(tail))] = null;
        for (E element : kept) {
            ring[tail] = element;
            tail = after(tail);
        }
        return true;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        Object[] slots = ring;
        int end = tail;
        for (int slot = head; slot != end; slot = (slot + 1) % slots.length) action.accept(
            (E) slots[slot]
        );
        if (tail != end) throw new ConcurrentModificationException();
    }

    public boolean add(E element) {
        return offerLast(element);
    }

    public boolean offer(E element) {
        return offerLast(element);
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

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public ArrayDeque<E> clone() {
        ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
        copy.ring = ring.clone();
        return copy;
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        Objects.requireNonNull(other);
        return removeIf(element -> other.contains(element) == contained);
    }

    private int after(int slot) {
        return slot + 1 >= ring.length ? 0 : slot + 1;
    }

    private int before(int slot) {
        return slot == 0 ? ring.length - 1 : slot - 1;
    }

    private int distance(int from, int to) {
        return to < from ? to - from + ring.length : to - from;
    }

    private E existing(E element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }

    private int slotOf(Object element) {
        for (int slot = head; element != null && slot != tail; slot = after(slot)) {
            if (element.equals(ring[slot])) return slot;
        }
        return -1;
    }

    private void grow(int needed) {
        int old = ring.length;
        int more = Math.max(needed, old < 64 ? old + 2 : old / 2);
        ring = Arrays.copyOf(ring, old + more);
        if (tail > head || ring[head] == null) return;
        System.arraycopy(ring, head, ring, head + more, old - head);
        Arrays.fill(ring, head, head + more, null);
        head += more;
    }

    /** Closes the gap from the nearer end, and returns whether that was the tail. */
    private boolean delete(int slot) {
        int ahead = distance(head, slot);
        int behind = distance(slot, tail) - 1;
        if (behind < 0) throw new ConcurrentModificationException();
        if (ahead < behind) {
            for (; slot != head; slot = before(slot)) ring[slot] = ring[before(slot)];
            ring[head] = null;
            head = after(head);
            return false;
        }
        for (tail = before(tail); slot != tail; slot = after(slot)) ring[slot] = ring[after(slot)];
        ring[tail] = null;
        return true;
    }

    /** It notices a change only if that leaves a free slot in its way. */
    private final class Itr implements Iterator<E> {

        private final boolean isForward;
        private int cursor;
        private int last = -1;
        private int remaining = size();

        Itr(int cursor, boolean isForward) {
            this.cursor = cursor;
            this.isForward = isForward;
        }

        public boolean hasNext() {
            return remaining > 0;
        }

        public E next() {
            if (remaining <= 0) throw new NoSuchElementException();
            if (ring[cursor] == null) throw new ConcurrentModificationException();
            last = cursor;
            cursor = isForward ? after(cursor) : before(cursor);
            remaining--;
            return (E) ring[last];
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            if (delete(last) == isForward) cursor = isForward ? before(cursor) : after(cursor);
            last = -1;
        }
    }
}
