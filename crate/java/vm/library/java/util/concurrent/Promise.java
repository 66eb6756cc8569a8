package java.util.concurrent;

import shufflescope.Threads;
import shufflescope.Unsupported;

/** A result that some thread is to give. Only the first that is given counts. */
class Promise<V> implements Future<V> {

    boolean isSettled;
    private V value;
    private Throwable failure;
    private boolean isCancelled;

    final boolean settle(V value, Throwable failure) {
        if (isSettled) return false;
        this.value = value;
        this.failure = failure;
        return (isSettled = true);
    }

    public boolean cancel(boolean mayInterrupt) {
        return settle(null, null) && (isCancelled = true);
    }

    public boolean isCancelled() {
        return isCancelled;
    }

    public boolean isDone() {
        return Threads.poll(() -> isSettled);
    }

    public V get() throws InterruptedException, ExecutionException {
        return get(Threads.FOREVER, TimeUnit.MILLISECONDS);
    }

    public V get(long timeout, TimeUnit unit)
        throws InterruptedException, ExecutionException, TimeoutException {
        if (!isSettled) Threads.checkInterrupt();
        if (!Threads.await(() -> isSettled, unit.toMillis(timeout))) throw new TimeoutException();
        if (isCancelled) throw new CancellationException();
        if (failure != null) throw new ExecutionException(failure);
        return value;
    }

    public String toString() {
        throw Unsupported.stop("the text of a Future");
    }
}
