import java.io.IOException;

public class Records {
    record Plain(int a) { Plain() {} }
    record Setter(int a) { void set(int b) { a = b; } }
    record Compact(int a) { Compact { this.a = a; } }
    record Early(int a) { Early { if (a < 0) return; } }
    record Second(int a) { Second() { this(1); this.a = 2; } }
    record Renamed(int a) { Renamed(int b) { a = b; } }
    public record Hidden(int a) { Hidden {} }
    record Throwing(int a) { Throwing(int a) throws IOException { this.a = a; } }
    record Calling(int a) { Calling(int a) { super(); this.a = a; } }
    record Twice(int a) { Twice {} Twice(int a) { this.a = a; } }
    record Quiet(int a) { int a() { return a; } }
    record Wider(int a) { public long a() { return a; } }
    record Named(int hashCode) {}
    record Same(int a, int a) {}
    record Block(int a) { { System.out.println(); } }
    record Unfinished(int a) implements Runnable {}
    record Lost(Missing a) {}
    record Point(int x, int y) {}
    static class Lower extends Point { Lower() { super(1, 2); } }
    static abstract class Direct extends Record {}

    sealed interface Shape permits Round, Loose {}
    record Round() implements Shape {}
    static class Loose implements Shape {}
    record Stranger() implements Shape {}

    int field;

    void locals(int outer) {
        record Reads(int a) { int sum() { return a + outer; } }
        record Peeks(int a) { int sum() { return a + field; } }
    }

    public static void main(String[] args) {
        Point point = new Point();
        point.x = 1;
        int x = point.getX();
        new Forgets(1, 2);
    }
}

record Forgets(int a, int b) {
    Forgets(int a, int b) {
        this.a = a;
        b = b;
    }
}
