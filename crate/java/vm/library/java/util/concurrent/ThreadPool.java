package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import shufflescope.Threads;

/** A worker ends when there is no task for it, and is started again when there is one. */
final class ThreadPool implements ExecutorService {

    private final class Worker implements Runnable {

        final Thread thread = factory.newThread(this);
        Runnable firstTask;

        public void run() {
            boolean isHealthy = false;
            try {
                for (Runnable task = firstTask; task != null; task = queue.poll()) task.run();
                isHealthy = true;
            } finally {
                // A task that throws takes its thread with it.
                busy.remove(this);
                if (isHealthy) idle.add(this);
                else if (!queue.isEmpty()) hire(queue.poll());
            }
        }
    }

    private final int size;
    private final ThreadFactory factory;
    private final Deque<Runnable> queue = new ArrayDeque<>();
    private final List<Worker> busy = new ArrayList<>();
    private final Deque<Worker> idle = new ArrayDeque<>();
    private boolean isShutdown;

    ThreadPool(int size, ThreadFactory factory) {
        this.size = size;
        this.factory = Objects.requireNonNull(factory);
    }

    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        if (isShutdown) throw new RejectedExecutionException(
            "Task rejected from a pool that is shut down"
        );
        if (busy.size() + idle.size() < size) hire(task);
        else if (idle.isEmpty()) queue.add(task);
        else assign(idle.poll(), task);
    }

    private void hire(Runnable task) {
        assign(new Worker(), task);
    }

    private void assign(Worker worker, Runnable task) {
        worker.firstTask = task;
        busy.add(worker);
        worker.thread.isAlive = true;
        Threads.start(worker.thread);
    }

    public <T> Future<T> submit(Callable<T> task) {
        FutureTask<T> future = new FutureTask<>(task);
        execute(future);
        return future;
    }

    public <T> Future<T> submit(Runnable task, T result) {
        return submit(Executors.callable(task, result));
    }

    public Future<?> submit(Runnable task) {
        return submit(task, null);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks)
        throws InterruptedException {
        List<Future<T>> futures = new ArrayList<>();
        for (Callable<T> task : tasks) futures.add(submit(task));
        for (Future<T> future : futures)
            Threads.await(() -> ((Promise<T>) future).isSettled, Threads.FOREVER);
        return futures;
    }

    public void shutdown() {
        isShutdown = true;
    }

    public List<Runnable> shutdownNow() {
        shutdown();
        List<Runnable> dropped = new ArrayList<>(queue);
        queue.clear();
        for (Worker worker : busy) worker.thread.interrupt();
        return dropped;
    }

    public boolean isShutdown() {
        return isShutdown;
    }

    public boolean isTerminated() {
        return Threads.poll(this::hasEnded);
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        if (!hasEnded()) Threads.checkInterrupt();
        return Threads.await(this::hasEnded, Math.min(unit.toMillis(timeout), Threads.FOREVER - 1));
    }

    private boolean hasEnded() {
        return isShutdown && busy.isEmpty();
    }
}
