import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

/** Threads whose results do not depend on their schedule. */
public class Workers {
    static final ThreadLocal<String> LOCAL = ThreadLocal.withInitial(() -> Thread.currentThread().getName());
    static int guarded;

    public static void main(String[] args) throws Exception {
        LOCAL.set("mine");
        String[] seen = new String[3];
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < seen.length; i++) {
            int place = i;
            threads.add(new Thread(() -> seen[place] = LOCAL.get() + " " + Thread.currentThread().isAlive()));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads) thread.join();
        System.out.println(Arrays.asList(seen) + " " + LOCAL.get() + " " + threads.get(0) + " " + Thread.currentThread());
        try {
            threads.get(0).start();
        } catch (IllegalThreadStateException thrown) {
            System.out.println(thrown);
        }

        Thread late = new Thread(() -> {
            synchronized (Workers.class) {
                System.out.println("after the lock: " + guarded);
            }
        });
        synchronized (Workers.class) {
            late.start();
            guarded = 7;
        }
        while (late.isAlive()) continue;

        Thread failing = new Thread(new ThreadGroup("group") {
            public void uncaughtException(Thread thread, Throwable thrown) {
                System.out.println(getName() + " " + thread.getName() + " " + thrown);
            }
        }, () -> Integer.parseInt("x"), "failing");
        failing.start();
        failing.join();

        Thread heartbeat = new Thread(() -> {
            try {
                while (true) Thread.sleep(1000);
            } catch (InterruptedException thrown) {
                System.out.println(thrown.getMessage());
            }
        });
        heartbeat.start();
        heartbeat.interrupt();
        heartbeat.join();

        pools();
        Thread main = Thread.currentThread();
        new Thread(() -> {
            try {
                main.join();
                System.out.println("after main");
            } catch (InterruptedException thrown) {
                throw new AssertionError(thrown);
            }
        }).start();
        System.out.println("main ends");
    }

    static void pools() throws Exception {
        ExecutorService single = Executors.newSingleThreadExecutor();
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            int number = i;
            single.execute(() -> order.add(number));
        }
        System.out.println(single.submit(() -> LOCAL.get() + order).get());
        try {
            single.submit(() -> 1 / (order.size() - 3)).get();
        } catch (ExecutionException thrown) {
            System.out.println(thrown);
        }
        single.shutdown();

        ExecutorService pool = Executors.newFixedThreadPool(2);
        List<Callable<Integer>> squares = new ArrayList<>();
        for (int number : new int[] {1, 2, 3, 4, 5}) squares.add(() -> number * number);
        for (Future<Integer> square : pool.invokeAll(squares)) System.out.print(square.get() + " ");
        CountDownLatch open = new CountDownLatch(1), done = new CountDownLatch(4);
        Semaphore turn = new Semaphore(1);
        AtomicInteger sum = new AtomicInteger();
        for (int i = 0; i < 4; i++) {
            pool.submit(() -> {
                open.await();
                turn.acquire();
                sum.addAndGet(5);
                turn.release();
                done.countDown();
                return null;
            });
        }
        open.countDown();
        done.await();
        pool.shutdown();
        System.out.println(sum + " " + pool.awaitTermination(1, TimeUnit.MINUTES) + " " + pool.isTerminated());
        System.out.println(new CountDownLatch(1).await(1, TimeUnit.MILLISECONDS));

        FutureTask<String> never = new FutureTask<>(() -> "ran");
        System.out.println(never.cancel(false) + " " + never.isDone() + " " + never.isCancelled());
    }
}
