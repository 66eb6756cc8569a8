package java.time.temporal;

import static java.time.temporal.ChronoField.EPOCH_DAY;

import java.time.LocalDate;
import java.time.Temporals;
import java.time.format.Parsed;
import java.time.format.ResolverStyle;

/** A field that is worked out from the date, such as a week or a quarter. */
interface DerivedField extends TemporalField {
    long of(LocalDate date);
    ValueRange rangeAt(LocalDate date);

    /** Takes this field and its companions out of parsed text, and returns the date that they name. Null if some are missing. */
    LocalDate resolve(Parsed parsed, ResolverStyle style);

    default boolean isDateBased() {
        return true;
    }

    default boolean isTimeBased() {
        return false;
    }

    default boolean isSupportedBy(TemporalAccessor temporal) {
        return temporal.isSupported(EPOCH_DAY);
    }

    default long getFrom(TemporalAccessor temporal) {
        return of(dateOf(temporal));
    }

    default ValueRange rangeRefinedBy(TemporalAccessor temporal) {
        return rangeAt(dateOf(temporal));
    }

    default <R extends Temporal> R adjustInto(R temporal, long value) {
        range().checkValidValue(value, this);
        return (R) temporal.plus(value - getFrom(temporal), getBaseUnit());
    }

    default LocalDate dateOf(TemporalAccessor temporal) {
        if (!isSupportedBy(temporal)) throw Temporals.unsupported(this);
        return LocalDate.from(temporal);
    }
}
