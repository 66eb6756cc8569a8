import java.lang.annotation.*;
import java.util.*;
import java.util.function.*;

public class Records {
    @Retention(RetentionPolicy.SOURCE)
    @Target({ElementType.TYPE_USE, ElementType.TYPE_PARAMETER, ElementType.METHOD,})
    @interface Note {
        int LIMIT = 3;
        String value() default "";
        int[] ranks() default {1, -2};
        Class<?> kind() default Object.class;
    }

    record Empty() {}

    record All(boolean z, byte b, short s, char c, int i, long l, float f, double d, String text) {}

    /** Its components have the names that generated code would like to use. */
    record Marks(int java, String other, double that, Integer hash) {}

    record Pair<@Note A, B extends Comparable<B>>(A first, @Note("x") B second) implements Comparable<Pair<A, B>> {
        public int compareTo(Pair<A, B> other) { return second.compareTo(other.second); }
        static <T extends Comparable<T>> Pair<T, T> twice(T value) { return new Pair<>(value, value); }
    }

    record Range(int low, int high) {
        static int made;
        static final Range UNIT = new Range(0, 1);

        Range {
            if (low > high) { int old = low; low = high; high = old; }
            IntSupplier next = () -> { return made + 1; };
            made = next.getAsInt();
        }
        Range(int high) { this(0, high); }
        Range(long low, long high) { this((int) low + 100, (int) high); }
        @Override public int high() { return high + 1000; }
        @Note(value = "a" + "b", ranks = 2) int size() { return high - low; }
    }

    record Word(String text, List<? extends Number> counts) {
        Word(java.lang.String text, List<? extends Number> counts) {
            this.text = text.trim();
            this.counts = List.copyOf(counts);
        }
        public boolean equals(Word other) { return false; }
        public String toString() { return "<" + text + ">"; }
    }

    record Row(String name, int... cells) {}

    record Loud(String name) {
        public boolean equals(Object other) { System.out.println("compares " + name); return true; }
        public int hashCode() { return name.length(); }
    }

    sealed interface Shape permits Circle, Square, Open { double area(); }
    record Circle(double radius) implements Shape { public double area() { return 3 * radius * radius; } }
    record Square(double side) implements Shape { public double area() { return side * side; } }
    static non-sealed abstract class Open implements Shape {}

    class Inner {
        static int count = 4;
        static int next() { return ++count; }
        record Deep(int depth) {}
        enum Side { LEFT }
    }

    static void show(Object value) { System.out.println(value + " " + value.hashCode()); }

    void locals(int offset) {
        String name = "outer";
        interface Named { String name(); }
        enum Size { SMALL { public String toString() { int offset = 1; return "s" + offset; } }, LARGE }
        record Tag(String name, Size size) implements Named {
            Supplier<String> later() { return new Supplier<>() { public String get() { return name; } }; }
        }
        Named tag = new Tag(name + offset, Size.SMALL);
        System.out.println(tag + " " + tag.name() + " " + ((Tag) tag).later().get() + " " + tag.getClass().getName());
    }

    public static void main(String[] args) {
        show(new Empty());
        All all = new All(true, (byte) -2, (short) 300, 'x', -7, 1L << 40 | 5, 1.5f, -0.25, "text");
        show(all);
        show(new All(false, (byte) 0, (short) 0, '0', 0, -1, Float.NaN, -0.0, null));
        show(new Marks(90, "o", 2, 7));
        System.out.println(all.equals(new All(true, (byte) -2, (short) 300, 'x', -7, 1L << 40 | 5, 1.5f, -0.25, "text")));
        System.out.println(all.equals(null) + " " + all.equals("text") + " " + new Empty().equals(new Empty()));
        System.out.println(new Circle(Double.NaN).equals(new Circle(Double.NaN)) + " " + new Circle(0.0).equals(new Circle(-0.0)));
        System.out.println(new Marks(1, null, 0, 1000).equals(new Marks(1, null, 0, 1000)));

        List<Pair<String, @Note Integer>> pairs = new ArrayList<>(List.of(new Pair<>("b", 2), new Pair<>("a", 1)));
        Collections.sort(pairs);
        show(pairs);
        System.out.println(pairs.get(0).first().length() + pairs.get(1).second() + " " + Pair.twice("t"));
        pairs.stream().map(Pair::first).map(Loud::new).forEach(Records::show);
        System.out.println(new HashSet<>(List.of(new Range(9, 2), new Range(5), new Range(2, 9), new Range(1L, 7L))));
        System.out.println(Range.made + " " + Range.UNIT.high() + " " + Range.UNIT.size() + " " + Note.LIMIT);

        Word word = new Word(" w ", List.of(1));
        show(word);
        System.out.println(word.equals(word) + " " + word.equals((Object) new Word("w", List.of(1))));
        Row row = new Row("r", 1, 2);
        System.out.println(row.cells().length + " " + row.equals(new Row("r", 1, 2)) + " " + row.equals(new Row("r", row.cells())));
        record Both(Loud a, Loud b) {}
        System.out.println(new Both(new Loud("a"), new Loud("b")).equals(new Both(new Loud("c"), new Loud("d"))));

        for (Shape shape : new Shape[] {new Circle(2), new Square(3), new Open() { public double area() { return 1; } }}) {
            System.out.println(shape.area() + " " + (shape instanceof Record) + " " + shape.getClass().isRecord());
        }
        Record any = new Inner.Deep(Inner.next());
        System.out.println(any + " " + any.hashCode() + " " + any.getClass().getSuperclass() + " " + Inner.Side.LEFT);
        new Records().locals(3);
        int record = 1, sealed = 2, permits = 3, non = 4;
        non = non-sealed;
        System.out.println(record + sealed + permits + non);
    }
}
