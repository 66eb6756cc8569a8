package org.apache.hadoop.util;

import java.text.SimpleDateFormat;
import java.util.Date;

public final class Time {

    public static long now() {
        return System.currentTimeMillis();
    }

    public static long getUtcTime() {
        return now();
    }

    public static long monotonicNow() {
        return monotonicNowNanos() / 1_000_000;
    }

    public static long monotonicNowNanos() {
        return System.nanoTime();
    }

    public static String formatTime(long millis) {
        return new SimpleDateFormat("yyyy-MM-dd HH:mm:ss,SSSZ").format(new Date(millis));
    }
}
