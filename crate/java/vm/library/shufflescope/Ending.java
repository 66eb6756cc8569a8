package shufflescope;

/** How a program's threads end. It is apart from {@link Threads}, which most programs never load. */
final class Ending {

    /** Null until a thread is started. It is told whether the program has called `exit`. */
    static Listener threads;

    interface Listener {
        void end(boolean hasExited);
    }

    /** The VM calls this. */
    static void afterMain() {
        if (threads != null) threads.end(false);
    }

    static void beforeExit() {
        if (threads != null) threads.end(true);
    }
}
