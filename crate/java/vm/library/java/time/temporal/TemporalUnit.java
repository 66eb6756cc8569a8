package java.time.temporal;

import java.time.Duration;

public interface TemporalUnit {
    Duration getDuration();
    boolean isDurationEstimated();
    boolean isDateBased();
    boolean isTimeBased();
    <R extends Temporal> R addTo(R temporal, long amount);
    long between(Temporal start, Temporal end);

    default boolean isSupportedBy(Temporal temporal) {
        try {
            temporal.plus(0, this);
            return true;
        } catch (UnsupportedTemporalTypeException e) {
            return false;
        }
    }
}
