package java.time.chrono;

import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public interface ChronoLocalDateTime<D extends ChronoLocalDate> extends
    Temporal,
    TemporalAdjuster,
    Comparable<ChronoLocalDateTime<?>> {
    D toLocalDate();
    LocalTime toLocalTime();
    ChronoZonedDateTime<D> atZone(ZoneId zone);
    long toEpochSecond(ZoneOffset offset);
    Instant toInstant(ZoneOffset offset);
    ChronoLocalDateTime<D> with(TemporalAdjuster adjuster);
    ChronoLocalDateTime<D> with(TemporalField field, long value);
    ChronoLocalDateTime<D> plus(TemporalAmount amount);
    ChronoLocalDateTime<D> plus(long amount, TemporalUnit unit);
    ChronoLocalDateTime<D> minus(TemporalAmount amount);
    ChronoLocalDateTime<D> minus(long amount, TemporalUnit unit);
    String format(DateTimeFormatter formatter);
    boolean isAfter(ChronoLocalDateTime<?> other);
    boolean isBefore(ChronoLocalDateTime<?> other);
    boolean isEqual(ChronoLocalDateTime<?> other);
    int compareTo(ChronoLocalDateTime<?> other);
}
