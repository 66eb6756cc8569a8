import java.io.IOException;
import java.util.*;
import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.Cleanup;
import lombok.Data;
import lombok.NoArgsConstructor;
import lombok.NonNull;
import lombok.SneakyThrows;
import lombok.ToString;
import lombok.Value;
import lombok.extern.apachecommons.CommonsLog;
import lombok.extern.java.Log;
import lombok.extern.log4j.Log4j;
import lombok.extern.slf4j.*;
import lombok.val;

@Slf4j
public class Builders {
    static final boolean HAS_LOGGER = log != null;
    static int serial;

    @Data @Builder
    static class Order { @NonNull String item; int count = 5; final int fixed = 1; long[] prices; }

    @Data @Builder(toBuilder = true) @NoArgsConstructor @AllArgsConstructor
    static class Ticket {
        @Builder.Default int number = ++serial;
        @Builder.Default String[] stops = {"a", "b"};
        @Builder.Default final List<String> notes = new ArrayList<>();
        String holder;
        Ticket(String holder) { this.holder = holder; notes = null; }
    }

    @Value @Builder(builderMethodName = "start", buildMethodName = "end", builderClassName = "Maker", setterPrefix = "with")
    static class Cell<K extends Comparable<K>, V> {
        K key;
        @Builder.Default Map<K, V> values = new TreeMap<>();
    }

    @Builder @ToString
    static class Custom {
        String name;
        int size;
        static class CustomBuilder {
            int size = 7;
            CustomBuilder name(String name) { this.name = name.trim(); return this; }
        }
    }

    @ToString
    static class Sum {
        final int total;
        @Builder Sum(int a, int b) throws IOException { total = a + b; }
    }

    @Builder record Span(@NonNull String name, int length) {}

    @Log4j static class A {}
    @CommonsLog static class B {}
    @Log(topic = "a \"topic\"") enum C { ONE; static final String NAME = log.getName(); }

    @lombok.RequiredArgsConstructor
    static class Door {
        final String name;
        void close() { System.out.println("closes " + name); }
        void slam() { System.out.println("slams " + name); }
    }

    static class Checked extends Door {
        Checked(@NonNull String name, @NonNull Object other) { super("door " + name); }
    }

    static int doors(boolean fails) {
        @Cleanup Door front = new Door("front"), side = new Door("side");
        @Cleanup Door none = null;
        if (fails) throw new IllegalStateException("stuck");
        @Cleanup("slam") val back = new Door("back");
        return back.name.length();
    }

    @SneakyThrows static void sneaks() { throw new IOException("sneaked"); }
    @SneakyThrows({IOException.class}) static Sum sum() { return Sum.builder().a(1).b(2).build(); }

    static void attempt(Runnable work) {
        try { work.run(); } catch (Exception e) { System.out.println(e); }
    }

    public static void main(String[] args) {
        Order.OrderBuilder order = Order.builder().item("pen").prices(new long[] {3});
        System.out.println(order + " " + order.build());
        attempt(() -> Order.builder().build());
        attempt(() -> { order.item(null); System.out.println("not checked yet"); });

        System.out.println(Ticket.builder().holder("h") + " " + Ticket.builder().number(50).build() + " " + Ticket.builder().build());
        System.out.println(new Ticket() + " " + new Ticket("own") + " " + new Ticket().toBuilder().holder("copy").build());
        Cell.Maker<String, Integer> maker = Cell.<String, Integer>start().withKey("k");
        System.out.println(maker + " " + maker.end() + " " + maker.end().getKey().length());
        System.out.println(Custom.builder().name(" c ").build() + " " + sum() + " " + Span.builder().name("s").length(2).build());
        attempt(() -> new Span(null, 0));
        attempt(() -> new Checked(null, null));
        attempt(() -> new Checked("n", null));

        System.out.println(HAS_LOGGER + " " + A.log.getName() + " " + (B.log != null) + " " + C.NAME);
        System.out.println(doors(false));
        attempt(() -> doors(true));
        attempt(Builders::sneaks);
        for (val word : List.of("val")) System.out.println(word.length());
    }
}
