package java.util.concurrent;

import java.util.Objects;

public class FutureTask<V> extends Promise<V> implements Runnable {

    private final Callable<V> work;

    public FutureTask(Callable<V> work) {
        this.work = Objects.requireNonNull(work);
    }

    public FutureTask(Runnable work, V result) {
        this(Executors.callable(work, result));
    }

    public void run() {
        if (isSettled) return;
        try {
            settle(work.call(), null);
        } catch (Throwable thrown) {
            settle(null, thrown);
        }
    }
}
