package java.time.chrono;

import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public interface ChronoZonedDateTime<D extends ChronoLocalDate> extends
    Temporal,
    Comparable<ChronoZonedDateTime<?>> {
    D toLocalDate();
    LocalTime toLocalTime();
    ChronoLocalDateTime<D> toLocalDateTime();
    ZoneOffset getOffset();
    ZoneId getZone();
    long toEpochSecond();
    Instant toInstant();
    ChronoZonedDateTime<D> with(TemporalAdjuster adjuster);
    ChronoZonedDateTime<D> with(TemporalField field, long value);
    ChronoZonedDateTime<D> plus(TemporalAmount amount);
    ChronoZonedDateTime<D> plus(long amount, TemporalUnit unit);
    ChronoZonedDateTime<D> minus(TemporalAmount amount);
    ChronoZonedDateTime<D> minus(long amount, TemporalUnit unit);
    String format(DateTimeFormatter formatter);
    boolean isAfter(ChronoZonedDateTime<?> other);
    boolean isBefore(ChronoZonedDateTime<?> other);
    boolean isEqual(ChronoZonedDateTime<?> other);
    int compareTo(ChronoZonedDateTime<?> other);
}
