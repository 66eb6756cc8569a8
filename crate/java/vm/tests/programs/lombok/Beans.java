import java.util.*;
import lombok.*;
import lombok.experimental.Accessors;
import lombok.experimental.Tolerate;

public class Beans {
    @Data @NoArgsConstructor @AllArgsConstructor
    static class Kinds {
        static int ignored = 1;
        String text;
        Integer boxed;
        private boolean flag;
        int[] cells;
        byte b;
        java.lang.Long big;
        short s;
        char c;
        String[][] grid;
        long l;
        transient int passing;
        float f;
        double d;
        List<? extends Number> list;
        int $hidden;
    }

    @Getter @Setter
    static class Names {
        boolean open, isClosed, island;
        Boolean isBoxed;
        int xPos, URL, _raw;
        final int fixed = 3;
        @Getter(AccessLevel.NONE) @Setter(value = AccessLevel.PRIVATE) int secret;
        @Getter @Setter static String shared;
        int own, lower, tolerated;
        public int getOwn() { return -1; }
        public void setOwn(String text) { own = text.length(); }
        public int getlower() { return -2; }
        @Tolerate public void setTolerated(String text) { tolerated = text.length(); }
        int getSecret(int extra) { return secret + extra; }
    }

    @Data @Accessors(chain = true)
    static class Chained<T extends Comparable<T>> {
        T value;
        @Accessors(fluent = true) int count;
        @Accessors(chain = false) String plain;
        @Data static class Part { int size; }
    }

    @Data
    static class Required {
        final String id;
        final int given = 4;
        @NonNull String name;
        @NonNull String preset = "p";
        int free;
        public String getName() { return name.toUpperCase(); }
    }

    @Value static class Point { int x; double y; String unit = "cm"; }
    @Value(staticConstructor = "of") static class Box<T> { T content; T[] more; }
    @Data static class Nothing {}

    @ToString(callSuper = true) @EqualsAndHashCode(callSuper = true)
    static class Child extends Required { int age = 9; Child() { super("c", "child"); } }

    @ToString(includeFieldNames = false, exclude = {"b", "c"}, doNotUseGetters = true)
    @EqualsAndHashCode(of = {"c", "a"}, doNotUseGetters = true)
    static class Listed { int a = 1, b = 2, c = 3, d = 4; int getA() { return 100; } }

    @ToString @EqualsAndHashCode
    static class Marked {
        @ToString.Exclude int a = 1;
        @EqualsAndHashCode.Exclude @ToString.Include(name = "bee", rank = -1) int b = 2;
        String c = "c";
        @ToString.Include(rank = 2) @EqualsAndHashCode.Include(rank = 2000) String d = "d";
        @ToString.Include @EqualsAndHashCode.Include(replaces = "c") long c() { return 30; }
    }

    @ToString(onlyExplicitlyIncluded = true) @EqualsAndHashCode(onlyExplicitlyIncluded = true)
    static class Only { int a = 1; @ToString.Include @EqualsAndHashCode.Include Character b = 'b'; }

    /** With one of `equals` and `hashCode` written, Lombok adds neither. */
    @Data static class Own { int a; Own(int a) { this.a = a; } public int hashCode() { return 5; } public String toString() { return "own"; } }

    @NoArgsConstructor(force = true) @RequiredArgsConstructor(staticName = "with", access = AccessLevel.PROTECTED) @ToString
    static class Forced { final int a; final String b; }

    @Getter @AllArgsConstructor @ToString enum Level { LOW(1), HIGH(9); final int weight; }
    @ToString enum Bare { ONE }

    static void show(Object value) { System.out.println(value + " " + value.hashCode()); }

    static void attempt(Runnable work) {
        try { work.run(); } catch (NullPointerException e) { System.out.println(e.getMessage()); }
    }

    static Kinds kinds() {
        return new Kinds("t", 1000, true, new int[] {1, 2}, (byte) -3, -5L, (short) 4, 'c', new String[][] {{"g"}, null},
                1L << 35 | 9, 6, Float.NaN, -0.5, List.of(1, 2.5));
    }

    public static void main(String[] args) {
        Kinds kinds = kinds();
        show(kinds);
        new Kinds() {{ c = 'x'; show(this); }};
        kinds.setPassing(0);
        System.out.println(kinds.equals(kinds()) + " " + kinds.equals(null) + " " + kinds.equals(new Kinds()) + " " + new Kinds().equals(new Kinds()));
        kinds.getGrid()[0][0] = "h";
        System.out.println(kinds.equals(kinds()) + " " + kinds.isFlag() + " " + kinds.getList().get(1).intValue());

        Names names = new Names();
        names.setOpen(true); names.setClosed(true); names.setIsland(true); names.setIsBoxed(false);
        names.setXPos(1); names.setURL(2); names.set_raw(3); names.setSecret(4); names.setOwn("12345"); Names.setShared("s");
        names.setTolerated("12"); names.setTolerated(names.getTolerated() + 1);
        System.out.println(List.of(names.isOpen(), names.isClosed(), names.isIsland(), names.getIsBoxed(), names.getXPos(), names.getURL(),
                names.get_raw(), names.getFixed(), names.getSecret(1), names.getOwn(), names.getlower(), names.getTolerated(), Names.getShared()));

        Chained<String> chained = new Chained<String>().setValue("v").count(2);
        chained.setPlain(chained.getValue().concat("" + chained.count()));
        show(chained);
        show(new Chained.Part().setSize(3));

        Required required = new Required("id", "name");
        show(required);
        attempt(() -> new Required(null, null));
        attempt(() -> required.setPreset(null));
        show(new Child());
        System.out.println(new Required("c", "child").equals(new Child()) + " " + new Child().equals(new Child()));

        show(new Point(1, 2));
        show(Box.of("a", new String[] {"b"}));
        System.out.println(new Point(1, 0.0).equals(new Point(1, -0.0)) + " " + Box.of(1, null).equals(Box.of(1, null)) + " " + new Point(3, 4).getUnit());
        for (Object value : List.of(new Nothing(), new Listed(), new Marked(), new Only(), new Own(1))) show(value);
        System.out.println(new Own(1).equals(new Own(1)) + " " + new Forced() + " " + Forced.with(1, "b"));
        System.out.println(Level.HIGH + " " + Level.LOW.getWeight() + " " + Bare.ONE);

        @Data class Local { int n = args.length; }
        show(new Local());
    }
}
