package java.util.concurrent;

import java.time.Duration;
import java.time.temporal.ChronoUnit;

public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1_000L),
    MILLISECONDS(1_000_000L),
    SECONDS(1_000_000_000L),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) {
        this.nanos = nanos;
    }

    /** Truncates, or saturates. */
    public long convert(long duration, TimeUnit unit) {
        if (unit.nanos <= nanos) return duration / (nanos / unit.nanos);
        long ratio = unit.nanos / nanos;
        if (duration > Long.MAX_VALUE / ratio) return Long.MAX_VALUE;
        return duration < -(Long.MAX_VALUE / ratio) ? Long.MIN_VALUE : duration * ratio;
    }

    public long convert(Duration duration) {
        try {
            return duration.dividedBy(toChronoUnit().getDuration());
        } catch (ArithmeticException e) {
            return duration.isNegative() ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
    }

    public ChronoUnit toChronoUnit() {
        return this == DAYS ? ChronoUnit.DAYS : ChronoUnit.values()[ordinal()];
    }

    public static TimeUnit of(ChronoUnit unit) {
        for (TimeUnit each : values()) {
            if (each.toChronoUnit() == unit) return each;
        }
        throw new IllegalArgumentException("No TimeUnit equivalent for " + unit);
    }

    public long toNanos(long duration) {
        return NANOSECONDS.convert(duration, this);
    }

    public long toMicros(long duration) {
        return MICROSECONDS.convert(duration, this);
    }

    public long toMillis(long duration) {
        return MILLISECONDS.convert(duration, this);
    }

    public long toSeconds(long duration) {
        return SECONDS.convert(duration, this);
    }

    public long toMinutes(long duration) {
        return MINUTES.convert(duration, this);
    }

    public long toHours(long duration) {
        return HOURS.convert(duration, this);
    }

    public long toDays(long duration) {
        return DAYS.convert(duration, this);
    }

    public void sleep(long duration) throws InterruptedException {
        if (duration > 0) Thread.sleep(toMillis(duration));
    }
}
