package java.lang;

import java.util.Objects;
import shufflescope.RunsAtOnce;
import shufflescope.Threads;
import shufflescope.Unsupported;

/** {@link Threads} decides when a thread runs. */
public class Thread implements Runnable {

    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable thrown);
    }

    private static int unnamedCount;
    private static long lastId = 1;

    private final ThreadGroup group;
    private final Runnable target;
    private final long id;
    private String name;
    private int priority = NORM_PRIORITY;
    private UncaughtExceptionHandler handler;
    private boolean isDaemon;
    private boolean isInterrupted;
    private boolean isStarted;
    boolean isAlive;

    public Thread() {
        this((Runnable) null);
    }

    public Thread(Runnable target) {
        this(null, target);
    }

    public Thread(String name) {
        this(null, null, name);
    }

    public Thread(Runnable target, String name) {
        this(null, target, name);
    }

    public Thread(ThreadGroup group, Runnable target) {
        this(group, target, "Thread-" + unnamedCount++);
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name);
    }

    public Thread(ThreadGroup group, Runnable target, String name) {
        this.group = group == null ? currentThread().group : group;
        this.target = target;
        this.name = Objects.requireNonNull(name, "name cannot be null");
        id = ++lastId;
        isDaemon = currentThread().isDaemon;
        priority = currentThread().priority;
    }

    /** The main thread, which no other has made. */
    Thread(ThreadGroup group) {
        this.group = group;
        target = null;
        name = "main";
        id = 1;
        isStarted = isAlive = true;
    }

    public static Thread currentThread() {
        return Threads.current;
    }

    public static void yield() {
        Threads.poll(() -> false);
    }

    public static void onSpinWait() {
        Thread.yield();
    }

    /** Returns as soon as the other threads have run. */
    public static void sleep(long millis) throws InterruptedException {
        checkTimeout(millis);
        if (interrupted()) throw new InterruptedException("sleep interrupted");
        System.idle();
        Threads.sleep(millis);
    }

    private static void checkTimeout(long millis) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    }

    public static boolean interrupted() {
        boolean was = currentThread().isInterrupted;
        currentThread().isInterrupted = false;
        return was;
    }

    public void start() {
        if (isStarted) throw new IllegalThreadStateException();
        isStarted = isAlive = true;
        if (target instanceof RunsAtOnce) Threads.run(this, Threads.FOREVER);
        else Threads.start(this);
    }

    public void run() {
        if (target != null) target.run();
    }

    final void runToEnd() {
        try {
            run();
        } catch (Throwable thrown) {
            try {
                getUncaughtExceptionHandler().uncaughtException(this, thrown);
            } catch (Throwable ignored) {
                // So does the JVM.
            }
        }
        isAlive = false;
    }

    public final void join() throws InterruptedException {
        join(0);
    }

    public final void join(long millis) throws InterruptedException {
        checkTimeout(millis);
        if (isAlive) Threads.join(this, millis == 0 ? Threads.FOREVER : millis);
    }

    public final boolean isAlive() {
        return this == currentThread() || !Threads.poll(() -> !isAlive);
    }

    public void interrupt() {
        isInterrupted = true;
    }

    public boolean isInterrupted() {
        return isInterrupted;
    }

    public long getId() {
        return id;
    }

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        this.name = Objects.requireNonNull(name, "name cannot be null");
    }

    public final ThreadGroup getThreadGroup() {
        return isStarted && !isAlive ? null : group;
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (
            priority < MIN_PRIORITY || priority > MAX_PRIORITY
        ) throw new IllegalArgumentException();
        this.priority = priority;
    }

    public final boolean isDaemon() {
        return isDaemon;
    }

    public final void setDaemon(boolean isDaemon) {
        if (isAlive) throw new IllegalThreadStateException();
        this.isDaemon = isDaemon;
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler == null ? getThreadGroup() : handler;
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        if (this == Threads.MAIN) throw Unsupported.stop(
            "an UncaughtExceptionHandler for the main thread"
        );
        this.handler = handler;
    }

    public String toString() {
        return (
            "Thread[" +
            name +
            "," +
            priority +
            "," +
            (getThreadGroup() == null ? "" : group.getName()) +
            "]"
        );
    }
}
