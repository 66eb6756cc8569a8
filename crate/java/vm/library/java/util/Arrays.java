package java.util;

import java.util.function.*;
import java.util.stream.*;

/** Each operation is written once, over indices, and the overloads say how to reach their element type. */
public class Arrays {

    private Arrays() {}

    public static <T> List<T> asList(T... elements) {
        return new ArrayList<T>(elements);
    }

    private static class ArrayList<E>
        extends AbstractList<E>
        implements RandomAccess, java.io.Serializable
    {

        private final E[] elements;

        ArrayList(E[] elements) {
            this.elements = Objects.requireNonNull(elements);
        }

        public int size() {
            return elements.length;
        }

        public E get(int index) {
            return elements[index];
        }

        public boolean contains(Object element) {
            return indexOf(element) >= 0;
        }

        public int indexOf(Object element) {
            for (int i = 0; i < elements.length; i++) {
                if (Objects.matches(element, elements[i])) return i;
            }
            return -1;
        }

        public void sort(Comparator<? super E> order) {
            Arrays.sort(elements, order);
        }

        public E set(int index, E element) {
            E old = elements[index];
            elements[index] = element;
            return old;
        }

        public Object[] toArray() {
            Object[] copy = new Object[elements.length];
            System.arraycopy(elements, 0, copy, 0, copy.length);
            return copy;
        }

        public Iterator<E> iterator() {
            return new Iterator<E>() {
                private int cursor;

                public boolean hasNext() {
                    return cursor < elements.length;
                }

                public E next() {
                    if (cursor >= elements.length) throw new NoSuchElementException();
                    return elements[cursor++];
                }
            };
        }
    }

    // Sorting

    public static void sort(int[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(long[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(double[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(float[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(char[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(short[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(byte[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(Object[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(int[] a, int from, int to) {
        sortNumbers(a, from, checkRange(a.length, from, to));
    }

    public static void sort(long[] a, int from, int to) {
        sortNumbers(a, from, checkRange(a.length, from, to));
    }

    public static void sort(double[] a, int from, int to) {
        sortNumbers(a, from, checkRange(a.length, from, to));
    }

    public static void sort(float[] a, int from, int to) {
        sortNumbers(a, from, checkRange(a.length, from, to));
    }

    public static void sort(char[] a, int from, int to) {
        sortNumbers(a, from, checkRange(a.length, from, to));
    }

    public static void sort(short[] a, int from, int to) {
        sortNumbers(a, from, checkRange(a.length, from, to));
    }

    public static void sort(byte[] a, int from, int to) {
        sortNumbers(a, from, checkRange(a.length, from, to));
    }

    public static void sort(Object[] a, int from, int to) {
        sort(a, from, to, null);
    }

    public static <T> void sort(T[] a, Comparator<? super T> order) {
        sort(a, 0, a.length, order);
    }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        TimSort.sort(a, from, checkRange(a.length, from, to), NaturalOrder.or(order));
    }

    // Searching

    public static int binarySearch(int[] a, int key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(long[] a, long key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(double[] a, double key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(float[] a, float key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(char[] a, char key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(short[] a, short key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(byte[] a, byte key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(Object[] a, Object key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(int[] a, int from, int to, int key) {
        return search(from, checkRange(a.length, from, to), i -> Integer.compare(a[i], key));
    }

    public static int binarySearch(long[] a, int from, int to, long key) {
        return search(from, checkRange(a.length, from, to), i -> Long.compare(a[i], key));
    }

    public static int binarySearch(double[] a, int from, int to, double key) {
        return search(from, checkRange(a.length, from, to), i -> Double.compare(a[i], key));
    }

    public static int binarySearch(float[] a, int from, int to, float key) {
        return search(from, checkRange(a.length, from, to), i -> Float.compare(a[i], key));
    }

    public static int binarySearch(char[] a, int from, int to, char key) {
        return search(from, checkRange(a.length, from, to), i -> Character.compare(a[i], key));
    }

    public static int binarySearch(short[] a, int from, int to, short key) {
        return search(from, checkRange(a.length, from, to), i -> Short.compare(a[i], key));
    }

    public static int binarySearch(byte[] a, int from, int to, byte key) {
        return search(from, checkRange(a.length, from, to), i -> Byte.compare(a[i], key));
    }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return binarySearch(a, from, to, key, null);
    }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return binarySearch(a, 0, a.length, key, order);
    }

    public static <T> int binarySearch(
        T[] a,
        int from,
        int to,
        T key,
        Comparator<? super T> order
    ) {
        Comparator<Object> actual = NaturalOrder.or(order);
        return search(from, checkRange(a.length, from, to), i -> actual.compare(a[i], key));
    }

    static int search(int from, int to, IntUnaryOperator compareWithKey) {
        int low = from;
        int high = to - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int sign = compareWithKey.applyAsInt(middle);
            if (sign == 0) return middle;
            if (sign < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -low - 1;
    }

    // Filling

    public static void fill(int[] a, int value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(long[] a, long value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(double[] a, double value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(float[] a, float value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(char[] a, char value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(short[] a, short value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(byte[] a, byte value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(boolean[] a, boolean value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(Object[] a, Object value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(int[] a, int from, int to, int value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static void fill(long[] a, int from, int to, long value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static void fill(double[] a, int from, int to, double value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static void fill(float[] a, int from, int to, float value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static void fill(char[] a, int from, int to, char value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static void fill(short[] a, int from, int to, short value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        for (int i = from, end = checkRange(a.length, from, to); i < end; i++) a[i] = value;
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.apply(i);
    }

    public static void setAll(int[] a, IntUnaryOperator generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsInt(i);
    }

    public static void setAll(long[] a, IntToLongFunction generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsLong(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsDouble(i);
    }

    // Copying

    public static int[] copyOf(int[] a, int length) {
        return copy(a, a.length, 0, new int[length], length);
    }

    public static long[] copyOf(long[] a, int length) {
        return copy(a, a.length, 0, new long[length], length);
    }

    public static double[] copyOf(double[] a, int length) {
        return copy(a, a.length, 0, new double[length], length);
    }

    public static float[] copyOf(float[] a, int length) {
        return copy(a, a.length, 0, new float[length], length);
    }

    public static char[] copyOf(char[] a, int length) {
        return copy(a, a.length, 0, new char[length], length);
    }

    public static short[] copyOf(short[] a, int length) {
        return copy(a, a.length, 0, new short[length], length);
    }

    public static byte[] copyOf(byte[] a, int length) {
        return copy(a, a.length, 0, new byte[length], length);
    }

    public static boolean[] copyOf(boolean[] a, int length) {
        return copy(a, a.length, 0, new boolean[length], length);
    }

    public static <T> T[] copyOf(T[] a, int length) {
        return copy(a, a.length, 0, (T[]) a.getClass().getComponentType().newArray(length), length);
    }

    public static <T, U> T[] copyOf(U[] a, int length, Class<? extends T[]> type) {
        return copy(a, a.length, 0, (T[]) type.getComponentType().newArray(length), length);
    }

    public static int[] copyOfRange(int[] a, int from, int to) {
        return copy(a, a.length, from, new int[span(from, to)], to - from);
    }

    public static long[] copyOfRange(long[] a, int from, int to) {
        return copy(a, a.length, from, new long[span(from, to)], to - from);
    }

    public static double[] copyOfRange(double[] a, int from, int to) {
        return copy(a, a.length, from, new double[span(from, to)], to - from);
    }

    public static float[] copyOfRange(float[] a, int from, int to) {
        return copy(a, a.length, from, new float[span(from, to)], to - from);
    }

    public static char[] copyOfRange(char[] a, int from, int to) {
        return copy(a, a.length, from, new char[span(from, to)], to - from);
    }

    public static short[] copyOfRange(short[] a, int from, int to) {
        return copy(a, a.length, from, new short[span(from, to)], to - from);
    }

    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return copy(a, a.length, from, new byte[span(from, to)], to - from);
    }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return copy(a, a.length, from, new boolean[span(from, to)], to - from);
    }

    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        return copy(
            a,
            a.length,
            from,
            (T[]) a.getClass().getComponentType().newArray(span(from, to)),
            to - from
        );
    }

    private static <A> A copy(Object source, int sourceLength, int from, A target, int length) {
        System.arraycopy(source, from, target, 0, Math.min(sourceLength - from, length));
        return target;
    }

    private static int span(int from, int to) {
        if (to - from < 0) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    // Comparing

    public static boolean equals(int[] a, int[] b) {
        return a == b || (a != null && b != null && same(a.length, b.length, i -> a[i] == b[i]));
    }

    public static boolean equals(long[] a, long[] b) {
        return a == b || (a != null && b != null && same(a.length, b.length, i -> a[i] == b[i]));
    }

    public static boolean equals(double[] a, double[] b) {
        if (a == b || a == null || b == null) return a == b;
        return same(a.length, b.length, i -> Double.compare(a[i], b[i]) == 0);
    }

    public static boolean equals(float[] a, float[] b) {
        if (a == b || a == null || b == null) return a == b;
        return same(a.length, b.length, i -> Float.compare(a[i], b[i]) == 0);
    }

    public static boolean equals(char[] a, char[] b) {
        return a == b || (a != null && b != null && same(a.length, b.length, i -> a[i] == b[i]));
    }

    public static boolean equals(short[] a, short[] b) {
        return a == b || (a != null && b != null && same(a.length, b.length, i -> a[i] == b[i]));
    }

    public static boolean equals(byte[] a, byte[] b) {
        return a == b || (a != null && b != null && same(a.length, b.length, i -> a[i] == b[i]));
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return a == b || (a != null && b != null && same(a.length, b.length, i -> a[i] == b[i]));
    }

    public static boolean equals(Object[] a, Object[] b) {
        if (a == b || a == null || b == null) return a == b;
        return same(a.length, b.length, i -> Objects.equals(a[i], b[i]));
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        if (a == b || a == null || b == null) return a == b;
        return same(a.length, b.length, i -> Objects.deepEquals(a[i], b[i]));
    }

    public static int compare(int[] a, int[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        return lexicographic(a.length, b.length, i -> Integer.compare(a[i], b[i]));
    }

    public static int compare(long[] a, long[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        return lexicographic(a.length, b.length, i -> Long.compare(a[i], b[i]));
    }

    public static int compare(double[] a, double[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        return lexicographic(a.length, b.length, i -> Double.compare(a[i], b[i]));
    }

    public static int compare(char[] a, char[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        return lexicographic(a.length, b.length, i -> Character.compare(a[i], b[i]));
    }

    public static int compare(byte[] a, byte[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        return lexicographic(a.length, b.length, i -> Byte.compare(a[i], b[i]));
    }

    private static boolean same(int length, int otherLength, IntPredicate equalAt) {
        if (length != otherLength) return false;
        for (int i = 0; i < length; i++) {
            if (!equalAt.test(i)) return false;
        }
        return true;
    }

    private static int lexicographic(int length, int otherLength, IntUnaryOperator compareAt) {
        for (int i = 0; i < length && i < otherLength; i++) {
            int sign = compareAt.applyAsInt(i);
            if (sign != 0) return sign;
        }
        return length - otherLength;
    }

    // Hashing

    public static int hashCode(int[] a) {
        return a == null ? 0 : hash(a.length, i -> a[i]);
    }

    public static int hashCode(char[] a) {
        return a == null ? 0 : hash(a.length, i -> a[i]);
    }

    public static int hashCode(short[] a) {
        return a == null ? 0 : hash(a.length, i -> a[i]);
    }

    public static int hashCode(byte[] a) {
        return a == null ? 0 : hash(a.length, i -> a[i]);
    }

    public static int hashCode(long[] a) {
        return a == null ? 0 : hash(a.length, i -> Long.hashCode(a[i]));
    }

    public static int hashCode(double[] a) {
        return a == null ? 0 : hash(a.length, i -> Double.hashCode(a[i]));
    }

    public static int hashCode(float[] a) {
        return a == null ? 0 : hash(a.length, i -> Float.hashCode(a[i]));
    }

    public static int hashCode(boolean[] a) {
        return a == null ? 0 : hash(a.length, i -> Boolean.hashCode(a[i]));
    }

    /** Spelled out, since every `Objects.hash` comes here. */
    public static int hashCode(Object[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (Object element : a) hash = 31 * hash + (element == null ? 0 : element.hashCode());
        return hash;
    }

    public static int deepHashCode(Object[] a) {
        return a == null ? 0 : hash(a.length, i -> deepHash(a[i]));
    }

    private static int deepHash(Object a) {
        if (a instanceof Object[]) return deepHashCode((Object[]) a);
        if (a instanceof int[]) return hashCode((int[]) a);
        if (a instanceof long[]) return hashCode((long[]) a);
        if (a instanceof double[]) return hashCode((double[]) a);
        if (a instanceof float[]) return hashCode((float[]) a);
        if (a instanceof char[]) return hashCode((char[]) a);
        if (a instanceof short[]) return hashCode((short[]) a);
        if (a instanceof byte[]) return hashCode((byte[]) a);
        if (a instanceof boolean[]) return hashCode((boolean[]) a);
        return Objects.hashCode(a);
    }

    private static int hash(int length, IntUnaryOperator hashAt) {
        int hash = 1;
        for (int i = 0; i < length; i++) hash = 31 * hash + hashAt.applyAsInt(i);
        return hash;
    }

    // Printing

    public static String toString(int[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String toString(long[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String toString(double[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String toString(float[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String toString(char[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String toString(short[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String toString(byte[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String toString(boolean[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String toString(Object[] a) {
        return a == null ? "null" : join(a.length, i -> a[i]);
    }

    public static String deepToString(Object[] a) {
        return deepText(a, new ArrayDeque<Object>());
    }

    private static String deepText(Object a, Deque<Object> enclosing) {
        if (a instanceof int[]) return toString((int[]) a);
        if (a instanceof long[]) return toString((long[]) a);
        if (a instanceof double[]) return toString((double[]) a);
        if (a instanceof float[]) return toString((float[]) a);
        if (a instanceof char[]) return toString((char[]) a);
        if (a instanceof short[]) return toString((short[]) a);
        if (a instanceof byte[]) return toString((byte[]) a);
        if (a instanceof boolean[]) return toString((boolean[]) a);
        if (!(a instanceof Object[])) return String.valueOf(a);
        if (enclosing.contains(a)) return "[...]";
        Object[] elements = (Object[]) a;
        enclosing.push(a);
        String text = join(elements.length, i -> deepText(elements[i], enclosing));
        enclosing.pop();
        return text;
    }

    private static String join(int length, IntFunction<Object> elementAt) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < length; i++) text.append(i > 0 ? ", " : "").append(elementAt.apply(i));
        return text.append(']').toString();
    }

    // Streaming

    public static <T> Stream<T> stream(T[] a) {
        return stream(a, 0, a.length);
    }

    public static IntStream stream(int[] a) {
        return stream(a, 0, a.length);
    }

    public static LongStream stream(long[] a) {
        return stream(a, 0, a.length);
    }

    public static DoubleStream stream(double[] a) {
        return stream(a, 0, a.length);
    }

    public static <T> Stream<T> stream(T[] a, int from, int to) {
        return indices(a.length, from, to).mapToObj(i -> a[i]);
    }

    public static IntStream stream(int[] a, int from, int to) {
        return indices(a.length, from, to).map(i -> a[i]);
    }

    public static LongStream stream(long[] a, int from, int to) {
        return indices(a.length, from, to).mapToLong(i -> a[i]);
    }

    public static DoubleStream stream(double[] a, int from, int to) {
        return indices(a.length, from, to).mapToDouble(i -> a[i]);
    }

    private static IntStream indices(int length, int from, int to) {
        if (from > to) throw new ArrayIndexOutOfBoundsException(
            "origin(" + from + ") > fence(" + to + ")"
        );
        return IntStream.range(from, checkRange(length, from, to));
    }

    /** Returns `to`. */
    private static int checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException(
            "fromIndex(" + from + ") > toIndex(" + to + ")"
        );
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
        return to;
    }
}
