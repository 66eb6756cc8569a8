package shufflescope;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;

/**
 * The schedule of a program's threads, on a machine that has only one.
 *
 * <p>A thread that is started waits for its turn. That comes when the running thread joins it, waits
 * for anything else, or ends. The thread then runs to its end, on top of the waiting thread's stack.
 * So no thread is interrupted, and none can give way to a thread below it. A program that would need
 * that is refused.
 */
public final class Threads {

    static final long FOREVER = Long.MAX_VALUE;

    /** A program that asks this often whether a thread has ended is waiting for it. */
    private static final int POLLS_THAT_WAIT = 100;

    static final Thread MAIN = new Thread(ThreadGroup.MAIN);
    static Thread current = MAIN;

    /** Those that are started and have not run, in order. */
    private static final Deque<Thread> READY = new ArrayDeque<>();

    /** How long the running thread can sleep before one below it has to wake. */
    private static long spareMillis = FOREVER;
    private static int polls;

    private static final class Source {

        /** A loop may wait for such a field to change, and would never give another thread its turn. */
        static final boolean HAS_VOLATILE = isInSource("volatile");
        static final boolean HAS_LOCKS = isInSource("synchronized");
    }

    static void start(Thread thread) {
        if (Source.HAS_VOLATILE) throw Unsupported.stop("threads that share a volatile field");
        READY.add(thread);
        Ending.threads = Threads::end;
    }

    static void run(Thread thread, long waitMillis) {
        READY.remove(thread);
        Thread waiting = current;
        long spareBefore = spareMillis,
            spare = Math.min(spareMillis, waitMillis);
        current = thread;
        spareMillis = spare;
        thread.runToEnd();
        current = waiting;
        spareMillis = spareBefore == FOREVER ? FOREVER : spareBefore - (spare - spareMillis);
        polls = 0;
    }

    static void join(Thread thread, long millis) throws InterruptedException {
        checkInterrupt();
        if (READY.contains(thread)) run(thread, millis);
        else await(() -> !thread.isAlive, millis);
    }

    /** Runs other threads until a condition holds. False if the time runs out. */
    static boolean await(BooleanSupplier condition, long millis) {
        while (!condition.getAsBoolean()) {
            if (!READY.isEmpty()) run(READY.peek(), millis);
            else if (current == MAIN && millis != FOREVER) return false;
            else throw Unsupported.stop("threads that wait for each other");
        }
        return true;
    }

    /** For a method that says whether some work is done, since a loop may call it until it is. */
    static boolean poll(BooleanSupplier isDone) {
        if (!isDone.getAsBoolean() && ++polls >= POLLS_THAT_WAIT) {
            await(() -> isDone.getAsBoolean() || (current == MAIN && READY.isEmpty()), FOREVER);
        }
        return isDone.getAsBoolean();
    }

    /** No time passes. */
    static void sleep(long millis) {
        if (current == MAIN) {
            // Locks are not kept, so another thread could enter one that the sleeper holds.
            if (!READY.isEmpty() && Source.HAS_LOCKS) {
                throw Unsupported.stop("sleeping in a program whose threads use synchronized");
            }
            runAll(millis);
        } else if (!READY.isEmpty() || millis > spareMillis) {
            throw Unsupported.stop("a thread that sleeps while another thread runs");
        } else if (spareMillis != FOREVER) {
            spareMillis -= millis;
        }
    }

    static void runAll(long waitMillis) {
        while (!READY.isEmpty()) run(READY.peek(), waitMillis);
    }

    static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
    }

    /** The JVM waits for every thread that is not a daemon. */
    private static void end(boolean hasExited) {
        MAIN.isAlive = false;
        READY.removeIf(Thread::isDaemon);
        // On a JVM, such a thread would have done some of its work, or all of it.
        if (hasExited && !READY.isEmpty()) throw Unsupported.stop(
            "System.exit before a thread has been joined"
        );
        while (!READY.isEmpty()) {
            run(READY.peek(), FOREVER);
            READY.removeIf(Thread::isDaemon);
        }
    }
}
