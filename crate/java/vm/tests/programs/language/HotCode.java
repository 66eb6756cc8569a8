import java.util.*;
import java.util.function.*;

/**
 * What generated code does differently from the interpreter: its short ways and where they end,
 * inlined calls, loops that it takes over, and collections of garbage while it runs. Each part
 * repeats often enough to be compiled.
 */
public class HotCode {

    static final int[] INTS = { 0, 1, -1, 2, 31, 32, 33, 64, 127, 128, 65535, 65536, -129, Integer.MAX_VALUE, Integer.MIN_VALUE };
    static final long[] LONGS = { 0, 1, -1, 63, 64, 1L << 31, -(1L << 31) - 1, (1L << 53) + 1, Long.MAX_VALUE, Long.MIN_VALUE };
    static final double[] DOUBLES = { 0.0, -0.0, 0.5, -1.5, 2.5, 3e9, -3e9, 1e19, 1e39, 1e-46, Double.NaN, Double.POSITIVE_INFINITY };

    static long digest;

    static void add(long value) {
        digest = digest * 1_000_003 + value;
    }

    static void add(double value) {
        add(Double.doubleToLongBits(value));
    }

    static void add(boolean value) {
        add(value ? 1 : 2);
    }

    static void add(Throwable thrown) {
        add(thrown.getClass().getName().hashCode());
        if (!(thrown instanceof NullPointerException)) add(String.valueOf(thrown.getMessage()).hashCode());
    }

    static void part(String name, int times, IntConsumer work) {
        digest = 0;
        for (int i = 0; i < times; i++) work.accept(i);
        System.out.println(name + " " + digest);
    }

    static void ints(int a, int b) {
        add(a + b); add(a - b); add(a * b); add(a & b); add(a | b); add(a ^ b);
        add(a << b); add(a >> b); add(a >>> b); add(-a); add(~a); add(a / -1); add(a % -1); add(a / 7);
        add(a < b); add(a <= b); add(a == b); add(a > 5);
        add((byte) a); add((short) a); add((char) a); add((double) (float) a); add((double) a);
        try { add(a / b); add(a % b); } catch (ArithmeticException e) { add(e); }
        try { if (b == 33) add(a % 0); } catch (ArithmeticException e) { add(e); }
    }

    static void longs(long a, long b) {
        add(a + b); add(a - b); add(a * b); add(a & b); add(a | b); add(a ^ b);
        add(a << b); add(a >> b); add(a >>> b); add(-a); add(~a); add(a >= b); add(a != b);
        add((int) a); add((byte) a); add((double) (float) a); add((double) a);
        add(Long.bitCount(a)); add(Long.numberOfLeadingZeros(a)); add(Long.numberOfTrailingZeros(a));
        try { add(a / b); add(a % b); } catch (ArithmeticException e) { add(e); }
    }

    static void doubles(double a, double b) {
        float x = (float) a, y = (float) b;
        add(a + b); add(a - b); add(a * b); add(a / b); add(a % b); add(-a);
        add(x + y); add(x - y); add(x * y); add(x / y); add(x % y); add(-x);
        add(a < b); add(!(a < b)); add(a >= b); add(a != b); add(x > y); add(!(x <= y)); add(x == y);
        add((int) a); add((long) a); add((char) a); add((int) x); add((long) x); add((short) x);
        add(Math.abs(a)); add(Math.floor(a)); add(Math.ceil(a)); add(Math.rint(a)); add(Math.sqrt(a));
        add(Math.pow(a, b > 1 ? 2 : 1));
        add(Math.max(a, b)); add(Math.min(a, b)); add(Double.compare(a, b));
        add(Float.intBitsToFloat(Float.floatToIntBits(x)));
    }

    /** Lengths on both sides of what fits in one vector, and ranges that overlap or are wrong. */
    static void copies(Random random) {
        int size = random.nextInt(40), from = random.nextInt(22) - 1, to = random.nextInt(22) - 1, count = random.nextInt(20) - 1;
        byte[] bytes = new byte[size], otherBytes = new byte[size], neighbour = new byte[size];
        char[] chars = new char[size];
        long[] longs = new long[size];
        Object[] objects = new Object[size];
        random.nextBytes(bytes);
        for (int i = 0; i < size; i++) objects[i] = longs[i] = chars[i] = (char) i;
        Object[][] pairs = { { bytes, otherBytes }, { bytes, bytes }, { chars, chars }, { longs, longs }, { objects, objects }, { bytes, chars }, { "text", "text" }, { null, bytes } };
        for (Object[] pair : pairs) {
            try { System.arraycopy(pair[0], from, pair[1], to, count); } catch (RuntimeException e) { add(e); }
        }
        for (byte[] array : new byte[][] { bytes, otherBytes, neighbour }) add(Arrays.hashCode(array));
        add(Arrays.hashCode(chars)); add(Arrays.hashCode(longs)); add(Arrays.hashCode(objects));
    }

    static String word(Random random) {
        StringBuilder word = new StringBuilder("aaaaaaaaaaaaaaaaaa".substring(random.nextInt(19)));
        if (word.length() > 0 && random.nextBoolean()) word.setCharAt(random.nextInt(word.length()), "\0b\u0161\uff61".charAt(random.nextInt(4)));
        return word.toString();
    }

    static void strings(Random random) {
        String a = word(random), b = random.nextInt(30) == 0 ? null : word(random);
        add(a.equals(b)); add(a.equals(random)); add(a.hashCode()); add(a.isEmpty());
        try { add(a.compareTo(b)); add(a.charAt(b.length() - 1)); } catch (RuntimeException e) { add(e); }
    }

    static void arrays(int i) {
        int length = i % 300 - 2;
        try {
            boolean[] flags = new boolean[length];
            short[] shorts = new short[length];
            float[] floats = new float[length];
            Number[] numbers = i % 2 == 0 ? new Integer[length] : new Number[length];
            for (int at = 0; at < length; at++) add(flags[at] || shorts[at] != 0 || floats[at] != 0 || numbers[at] != null);
            Arrays.fill(shorts, (short) -i);
            flags[i % 7] = true;
            floats[length - 1] = i;
            add(shorts[i % 5] + floats[length - 1]);
            numbers[0] = i % 3 == 0 ? (Number) 1.5 : i % 3 == 1 ? (Number) 1 : null;
            add(new int[2][i % 3][].length);
        } catch (RuntimeException e) {
            add(e);
        }
    }

    interface Shape { int sides(); }
    static class Triangle implements Shape { public int sides() { return 3; } }
    static class Square implements Shape, Comparable<Square> {
        public int sides() { return 4; }
        public int compareTo(Square other) { return other.sides(); }
    }
    static class Broken extends Square { public int sides() { throw new IllegalStateException("broken"); } }
    static class Late { static int count = 7; }
    static class Failing { static int count = 1 / Late.count / 0; }

    /** The receivers change, and classes are first used, long after the calls were compiled. */
    @SuppressWarnings("unchecked")
    static void calls(int i) {
        Shape shape = i < 4000 ? new Square() : i % 4 == 0 ? new Triangle() : i % 4 == 1 ? new Broken() : i % 4 == 2 ? null : () -> i;
        int sides = -1;
        try {
            sides = shape.sides();
            add(shape instanceof Comparable);
            add(((Comparable<Object>) shape).compareTo(i % 1000 == 0 ? "no square" : shape));
        } catch (ClassCastException e) {
            add(0);
        } catch (RuntimeException e) {
            add(e);
        } finally {
            add(sides);
        }
        if (i > 4500) add(Late.count++);
        try { if (i > 4900) add(Failing.count); } catch (LinkageError e) { add(e.getClass().getName().hashCode()); }
    }

    static int leave(int i) {
        outer: for (int turn = 0; turn < 3; turn++) {
            try {
                try {
                    if (i % 7 == turn) continue outer;
                    if (i % 7 == 3) break;
                    if (i % 7 == 4) return turn + 10;
                    if (i % 7 == 5) throw new IllegalArgumentException("turn " + turn);
                } finally {
                    add(turn);
                    if (i % 11 == 0) return -1;
                }
            } catch (IllegalArgumentException e) {
                do add(e); while (i % 2 == 0 && ++turn < 2);
            } finally {
                for (int more = 0; more < 2; more++) add(i);
            }
        }
        return 0;
    }

    /** It is called once, so generated code can only take over in the middle, three loops deep. */
    static double takenOver() {
        double total = 0.25;
        long count = 0;
        String text = "kept";
        try {
            for (int a = 0; a < 3; a++) {
                { float reused = a; total += reused; }
                for (long b = 0; b < 3; b++) {
                    try {
                        for (int c = 0; c < 20_000; c++) { total += c * 0.5 + b; count++; }
                        add(1 / (int) (b - 1));
                    } catch (ArithmeticException e) {
                        text += a;
                    }
                }
            }
            return total;
        } finally {
            for (int c = 0; c < 40_000; c++) count += c;
            add(count); add(text.hashCode());
        }
    }

    static class Node {
        Node parent, left, right;
        int[] payload = new int[8];
    }

    /** While a tree is being built, only the registers of these calls hold its parts. */
    static Node tree(int depth) {
        Node left = depth == 0 ? null : tree(depth - 1), right = depth == 0 ? null : tree(depth - 1), node = new Node();
        node.payload[depth % 8] = depth + 1;
        if (left != null) (node.left = left).parent = (node.right = right).parent = node;
        return node;
    }

    static long weigh(Node node) {
        if (node.left == null) return node.payload[0];
        return node.left.parent == node ? weigh(node.left) * 3 + weigh(node.right) + Arrays.hashCode(node.payload) : 0;
    }

    static class Holder<T> {
        T held;
        public T get() { return held; }
    }

    interface HasNode { Node get(); }

    static class NodeHolder extends Holder<Node> implements HasNode {}

    /** Only the bridge to the inherited `get` can notice what an unchecked store has put there. */
    static void polluted(int i) {
        NodeHolder holder = new NodeHolder();
        ((Holder) holder).held = i % 3 == 0 ? "no node" : new Node();
        HasNode any = holder;
        try { add(any.get().payload.length); } catch (ClassCastException e) { add(-1); }
        try { add(new int[0][i % 3 - 1].length); } catch (NegativeArraySizeException e) { add(e); }
        String fresh = "fresh" + i;
        add(fresh.intern() == fresh ? 1 : 0);
    }

    static int depth(int left) {
        return left == 0 ? 0 : 1 + depth(left - 1);
    }

    static int endless(int depth) {
        return endless(depth + 1) + 1;
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        part("ints", 2250, i -> ints(INTS[i % 15], INTS[i / 15 % 15]));
        part("longs", 2000, i -> longs(LONGS[i % 10], LONGS[i / 10 % 10]));
        part("doubles", 2016, i -> doubles(DOUBLES[i % 12], DOUBLES[i / 12 % 12]));
        part("copies", 2500, i -> copies(random));
        part("strings", 5000, i -> strings(random));
        part("arrays", 1200, HotCode::arrays);
        part("calls", 5000, HotCode::calls);
        part("leaving", 2000, i -> add(leave(i)));
        part("polluted", 2000, HotCode::polluted);
        part("taken over", 1, i -> add(takenOver()));
        part("garbage", 5, i -> add(weigh(tree(14))));
        part("recursion", 3, i -> {
            add(depth(5000));
            try { endless(0); } catch (StackOverflowError e) { add(e); }
        });
    }
}
