import java.util.*;
import java.util.function.*;

public class Patterns {
    /** What `s` means wherever no pattern has bound it. */
    static String s = "field";
    static Object seed = 7;
    static int start = seed instanceof Integer n && n > 1 ? n : -1;
    final int size;

    Patterns(int size) { this.size = size; }
    Patterns(Object value) { this(value instanceof String s ? s.length() : s.length() * 10); }

    static String early(Object value) {
        if (!(value instanceof String s)) return "not " + s;
        return s;
    }

    static String branches(Object value) {
        if (value instanceof String s) { s += "!"; } else { throw new IllegalStateException(s); }
        return s;
    }

    static String neither(Object value) {
        if (!(value instanceof String s)) System.out.print(s + " ");
        return s;
    }

    static String operators(Object a, Object b) {
        if (!(a instanceof String s) || !(b instanceof final Integer n) || s.length() != n) return s;
        else if (b instanceof Long || a instanceof String t && t.isEmpty()) return "empty";
        return s + n;
    }

    static void loops(Iterator<Object> values) {
        while (!(values.next() instanceof Integer n)) { if (s.isEmpty()) continue; }
        System.out.println(n + 1);
        for (Object value = values.next(); value instanceof String s; value = s.isEmpty() ? 0 : s.substring(1)) {
            System.out.println("[" + s + "]");
        }
        do { System.out.println(s); } while (!(values.next() instanceof Double d));
        System.out.println(d / 2);
        while (!(values.next() instanceof String s)) { if (n > 100) break; }
        System.out.println(s);
        named: for (; !(values.next() instanceof String s); ) { for (;;) break; }
        System.out.println(s);
    }

    static int arms(int kind, Object value) {
        switch (kind) {
            case 0:
                if (!(value instanceof String s)) break;
                return s.length();
            case 1:
                if (!(value instanceof int[] s)) break;
                return s[0];
            default:
                return s.length();
        }
        return switch (kind) {
            case 0 -> value instanceof Integer n ? n : -1;
            default -> { if (!(value instanceof Character c)) yield -2; yield c; }
        };
    }

    static Object counted(Object value) { System.out.print("once "); return value; }

    public static void main(String[] args) {
        System.out.println(start + " " + new Patterns("abc").size + " " + new Patterns(1.0).size);
        System.out.println(early("text") + ", " + early(1) + ", " + early(null) + ", " + branches("b"));
        System.out.println(neither("x") + " " + neither(2));
        System.out.println(operators("ab", 2) + " " + operators("ab", 3) + " " + operators("", 0) + " " + operators(1, 1));
        loops(List.<Object>of("a", 4, "xy", 1, 5.0, 2, "skipped", 3, "last").iterator());
        System.out.println(arms(0, "abc") + " " + arms(1, new int[] {8}) + " " + arms(2, "") + " " + arms(0, 6) + " " + arms(1, 'a'));

        List<Supplier<String>> later = new ArrayList<>();
        for (Object value : List.of("p", 1, "q")) if (value instanceof String s) later.add(() -> s);
        if (counted("r") instanceof String s) later.add(new Supplier<>() { public String get() { return s; } });
        later.forEach(supplier -> System.out.println(supplier.get()));
        Predicate<Object> isLong = value -> value instanceof CharSequence text && text.length() > 2;
        boolean both = isLong.test("abc") && !isLong.test("a");
        both = seed instanceof Number number && both && number.intValue() == 7;
        Collection<String> words = new ArrayList<>(List.of("w"));
        if (words instanceof List<String> list) System.out.println(both + list.get(0).toUpperCase());
        List<Number> wrong = (List) List.of("no number");
        System.out.println(wrong.get(0) instanceof Integer n ? n : "no cast");
    }
}
