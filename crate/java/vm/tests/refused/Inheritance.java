import java.util.*;

public class Inheritance {
    static class Base {
        Base(int a) {}
        public int size() { return 0; }
        public void open() {}
        void quiet() {}
    }

    static class NoConstructor extends Base {}

    static class Wrong extends Base {
        Wrong() { super(1); }
        public long size() { return 0; }
        void open() {}
        void quiet() throws Exception {}
        @Override public String tostring() { return ""; }
        void bodiless();
    }

    static class Unfinished implements Comparable<Unfinished> {
        public int compareTo(String other) { return 0; }
    }

    static class Sealed extends String {}

    static abstract class Middle { abstract void run(); }

    static class Lower extends Middle {
        void run() { super.run(); }
    }

    interface Named { String name(); }

    interface Numbered { int name(); }

    interface Anything { Object name(); }

    static class Counted { public int name() { return 1; } }

    static class Clashing extends Counted implements Named {}

    interface Both extends Named, Numbered {}

    interface Narrowest extends Named, Anything {}

    public static void main(String[] args) {
        Object listener = new Runnable() {};
    }
}
