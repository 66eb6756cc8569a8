import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.*;

/** Plays random operations on each collection, and prints a digest of every result, exception and order. */
public class RandomOperations {
    static final int TURNS = 500;
    static final Random RANDOM = new Random(11);

    public static void main(String[] args) {
        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Vector<>())) {
            play(list, () -> change(pick(3) > 0 ? list : list.subList(list.size() / 4, list.size() - list.size() / 4)));
        }
        for (Deque<Integer> deque : List.<Deque<Integer>>of(new ArrayDeque<>(), new ArrayDeque<>(0), new LinkedList<>())) {
            play(deque, () -> change(deque));
        }
        for (Map<Long, Integer> map : List.<Map<Long, Integer>>of(
                new HashMap<>(), new LinkedHashMap<>(16, 0.75f, true), new ConcurrentHashMap<>(), new TreeMap<>())) {
            play(map.values(), () -> change(map));
        }
        NavigableMap<Long, Integer> view = new TreeMap<Long, Integer>().headMap(90L << 32, true).descendingMap();
        play(view.values(), () -> change(view));
        BitSet bits = new BitSet(pick(100));
        play(List.of(bits), () -> change(bits) + " " + bits.size() + " " + bits.length() + " " + bits.cardinality());
        StringBuilder text = new StringBuilder();
        play(List.of(), () -> {
            if (pick(9) == 0) text.append("abba", pick(2), 2 + pick(3));
            String wanted = "aba".substring(pick(4));
            return text.indexOf(wanted, pick(99) - 5) + " " + text.lastIndexOf(wanted, pick(99) - 5);
        });
    }

    static int pick(int bound) {
        return RANDOM.nextInt(bound);
    }

    static void play(Collection<?> contents, Supplier<Object> operation) {
        int digest = 0;
        for (int turn = 1; turn <= TURNS; turn++) {
            Object result;
            try {
                result = operation.get();
            } catch (RuntimeException e) {
                result = e.getClass().getName();
            }
            digest = 31 * digest + Objects.hashCode(result);
            if (turn % 5 == 0) digest += Arrays.hashCode(contents.toArray());
            if (turn % (TURNS / 5) == 0) System.out.print(digest + "/" + contents.size() + " ");
        }
        System.out.println();
    }

    static Object change(List<Integer> list) {
        int at = pick(list.size() + 2);
        Integer n = pick(30);
        switch (pick(14)) {
            case 0: return list.get(at) + list.get(at + 1);
            case 1: return list.set(at, n);
            case 2: return list.remove(at);
            case 3: return list.remove(n);
            case 4: return list.addAll(at, List.of(n, n + 1, n + 2));
            case 5: return list.indexOf(n) + " " + list.lastIndexOf(n) + " " + (list instanceof RandomAccess);
            case 6: return list.removeIf(n::equals);
            case 7: return list.removeAll(Set.of(n, -1));
            case 8: Collections.shuffle(list, RANDOM); return null;
            case 9: Collections.reverse(list); return null;
            case 10: list.subList(at, at + pick(3)).clear(); return null;
            case 11: return walk(list.listIterator(at));
            default: list.add(at, n); return list.add(n);
        }
    }

    static String walk(ListIterator<Integer> each) {
        String seen = "";
        for (int step = 0; step < 4; step++) {
            seen += (pick(2) == 0 ? each.next() : each.previous()) + " " + each.nextIndex() + each.hasNext();
            int action = pick(4);
            if (action == 0) each.remove();
            if (action == 1) each.set(step);
            if (action == 2) each.add(step);
        }
        return seen;
    }

    static Object change(Deque<Integer> deque) {
        Integer n = pick(30);
        switch (pick(12)) {
            case 0: return deque.pollFirst() + " " + deque.removeLast();
            case 1: return deque.removeFirstOccurrence(n) + " " + deque.contains(n);
            case 2: return deque.removeLastOccurrence(n);
            case 3: return deque.addAll(Collections.nCopies(pick(9), n));
            case 4: return deque.removeIf(n::equals);
            case 5: return walk(pick(2) == 0 ? deque.iterator() : deque.descendingIterator(), () -> {});
            case 6: return walk(deque.iterator(), () -> { if (pick(2) == 0) deque.pollLast(); else deque.add(n); });
            case 7: case 8: return deque.offerFirst(n);
            default: return deque.offerLast(n);
        }
    }

    static Object walk(Iterator<Integer> each, Runnable meddle) {
        int seen = 0;
        if (pick(4) == 0) meddle.run();
        for (int step = 0; step < 30 && each.hasNext(); step++) {
            seen = 31 * seen + each.next();
            if (pick(30) == 0) each.remove();
        }
        return seen;
    }

    static Object change(Map<Long, Integer> map) {
        // The keys share a few hashes, which a growing table then tells apart.
        long high = pick(100);
        Long key = high << 32 | (high ^ pick(4) * 64);
        int n = pick(30);
        switch (pick(12)) {
            case 0: case 1: return map.remove(key);
            case 2: return map.keySet().remove(key) + " " + map.size();
            case 3: return map.get(key);
            case 4: return map.merge(key, n, (a, b) -> a < b ? null : b);
            case 5: return map.computeIfAbsent(key, absent -> n);
            case 6: return map.compute(key, (same, old) -> old == null ? (Integer) n : null);
            case 7: return map.putIfAbsent(key, n);
            case 8: return pick(20) == 0 ? map.values().removeIf(value -> value > 2) : walk(map.values().iterator(), () -> {});
            default: return map.put(key, n);
        }
    }

    static Object change(BitSet bits) {
        int from = pick(300);
        int to = from + pick(200);
        BitSet other = bits.get(from / 2, to);
        switch (pick(10)) {
            case 0 -> bits.set(from, to);
            case 1 -> bits.clear(from, to * 2);
            case 2 -> bits.flip(from, to);
            case 3 -> bits.flip(from);
            case 4 -> bits.and(other);
            case 5 -> bits.or(other);
            case 6 -> bits.xor(other);
            case 7 -> bits.andNot(other);
            default -> bits.set(to, pick(2) == 0);
        }
        return List.of(other.hashCode(), other.size(), bits.intersects(other), bits.nextSetBit(from),
                bits.nextClearBit(from), bits.previousSetBit(to), bits.previousClearBit(from));
    }
}
