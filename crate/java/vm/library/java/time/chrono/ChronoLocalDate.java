package java.time.chrono;

import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

/** LocalDate is the only one here: there is no calendar but ISO's. */
public interface ChronoLocalDate extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDate> {
    long toEpochDay();
    boolean isLeapYear();
    int lengthOfMonth();
    int lengthOfYear();
    ChronoLocalDate with(TemporalAdjuster adjuster);
    ChronoLocalDate with(TemporalField field, long value);
    ChronoLocalDate plus(TemporalAmount amount);
    ChronoLocalDate plus(long amount, TemporalUnit unit);
    ChronoLocalDate minus(TemporalAmount amount);
    ChronoLocalDate minus(long amount, TemporalUnit unit);
    String format(DateTimeFormatter formatter);
    boolean isAfter(ChronoLocalDate other);
    boolean isBefore(ChronoLocalDate other);
    boolean isEqual(ChronoLocalDate other);
    int compareTo(ChronoLocalDate other);
}
