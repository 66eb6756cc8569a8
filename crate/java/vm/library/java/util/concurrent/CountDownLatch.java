package java.util.concurrent;

import shufflescope.Threads;

public class CountDownLatch {

    private int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public void countDown() {
        if (count > 0) count--;
    }

    public long getCount() {
        Threads.poll(() -> count == 0);
        return count;
    }

    public void await() throws InterruptedException {
        await(Threads.FOREVER, TimeUnit.MILLISECONDS);
    }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        Threads.checkInterrupt();
        return Threads.await(() -> count == 0, unit.toMillis(timeout));
    }

    public String toString() {
        return super.toString() + "[Count = " + count + "]";
    }
}
