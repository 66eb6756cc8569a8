package java.util.concurrent;

import shufflescope.Threads;

public class Semaphore implements java.io.Serializable {

    private int permits;

    public Semaphore(int permits) {
        this.permits = permits;
    }

    public Semaphore(int permits, boolean isFair) {
        this(permits);
    }

    public void acquire() throws InterruptedException {
        Threads.checkInterrupt();
        acquireUninterruptibly();
    }

    public void acquireUninterruptibly() {
        Threads.await(() -> permits > 0, Threads.FOREVER);
        permits--;
    }

    public boolean tryAcquire() {
        if (!Threads.poll(() -> permits > 0)) return false;
        permits--;
        return true;
    }

    public void release() {
        permits++;
    }

    public int availablePermits() {
        return permits;
    }

    public String toString() {
        return super.toString() + "[Permits = " + permits + "]";
    }
}
