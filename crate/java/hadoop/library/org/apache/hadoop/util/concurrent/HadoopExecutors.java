package org.apache.hadoop.util.concurrent;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

public final class HadoopExecutors {

    private HadoopExecutors() {}

    public static ExecutorService newFixedThreadPool(int size) {
        return Executors.newFixedThreadPool(size);
    }

    public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) {
        return Executors.newFixedThreadPool(size, factory);
    }

    public static ExecutorService newSingleThreadExecutor() {
        return Executors.newSingleThreadExecutor();
    }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return Executors.newSingleThreadExecutor(factory);
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return Executors.newCachedThreadPool(factory);
    }
}
