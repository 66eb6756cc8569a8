package java.lang;

import java.util.Objects;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {

    static final ThreadGroup MAIN = new ThreadGroup(new ThreadGroup(), "main");

    private final ThreadGroup parent;
    private final String name;

    private ThreadGroup() {
        parent = null;
        name = "system";
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().getThreadGroup(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        this.parent = Objects.requireNonNull(parent);
        this.name = name;
    }

    public final String getName() {
        return name;
    }

    public final ThreadGroup getParent() {
        return parent;
    }

    public void uncaughtException(Thread thread, Throwable thrown) {
        if (parent != null) {
            parent.uncaughtException(thread, thrown);
            return;
        }
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        thrown.printStackTrace();
    }

    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=10]";
    }
}
