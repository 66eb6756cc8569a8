import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Each part is about linear on a JVM. If one were quadratic here, it would print a larger count of comparisons, or
 * use up the steps that `programs.rs` allows it.
 */
public class Complexity {
    static final int N = 24_000;
    static int comparisons;

    /** All of them fall in one bin. */
    static class Colliding implements Comparable<Colliding> {
        final int n;

        Colliding(int n) { this.n = n; }

        public int hashCode() { return 7; }

        public boolean equals(Object other) { comparisons++; return ((Colliding) other).n == n; }

        public int compareTo(Colliding other) { comparisons++; return Integer.compare(n, other.n); }
    }

    public static void main(String[] args) {
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < N; i++) numbers.add(i);

        LinkedList<Integer> linked = new LinkedList<>(numbers);
        for (ListIterator<Integer> each = linked.listIterator(); each.hasNext(); ) {
            if (each.next() % 2 == 0) each.remove();
            else each.add(-1);
        }
        linked.subList(10, N - 10).removeIf(n -> n % 7 == 0);
        Collections.shuffle(linked, new Random(1));
        Collections.reverse(linked);
        linked.addAll(N / 2, numbers);
        linked.subList(N / 4, N).clear();
        System.out.println(linked.hashCode() + " " + linked.lastIndexOf(5));

        Deque<Integer> deque = new ArrayDeque<>(numbers);
        deque.removeIf(n -> n % 2 == 0);
        System.out.println(deque.size() + " " + deque.peekLast());

        // The iterator of an emptied map has no gaps to cross.
        Map<Integer, Integer> recent = new LinkedHashMap<>(16, 0.75f, true);
        for (int n : numbers) recent.put(n, n);
        recent.keySet().removeIf(n -> n > 0 && n < N - 1);
        long sum = 0;
        for (int i = 0; i < N / 2; i++) for (int n : recent.values()) sum += n;

        NavigableMap<Integer, Integer> tree = new TreeMap<>();
        for (int n : numbers) tree.put(n, n);
        Map<Integer, Integer> tail = tree.tailMap(5);
        for (int i = 0; i < N / 4; i++) sum += tail.size() + (tree.headMap(N - i).entrySet().isEmpty() ? 1 : 0);

        BitSet bits = new BitSet(1 << 22);
        for (int i = 0; i < N / 2; i++) {
            bits.flip(i % 100, 640);
            sum += bits.length() + bits.previousSetBit(1 << 21) + bits.cardinality();
        }
        System.out.println(sum);

        for (Supplier<Map<Colliding, Integer>> kind : List.<Supplier<Map<Colliding, Integer>>>of(
                HashMap::new, LinkedHashMap::new, ConcurrentHashMap::new, TreeMap::new)) {
            Map<Colliding, Integer> map = kind.get();
            for (int i = 0; i < 1000; i++) map.merge(new Colliding(i * 37 % 700), 1, Integer::sum);
            comparisons = 0;
            for (int i = 0; i < 1000; i++) map.get(new Colliding(i));
            System.out.print(comparisons + " ");
            comparisons = 0;
            for (int i = 0; i < 700; i++) map.remove(new Colliding(i));
            System.out.println(comparisons < 700 * 50 && map.isEmpty());
        }
    }
}
