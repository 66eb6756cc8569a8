package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.Objects;

/** What the classes of java.time do alike. */
final class Temporals {

    static final long NANOS_PER_SECOND = 1_000_000_000;
    static final long SECONDS_PER_DAY = 86_400;
    static final long NANOS_PER_DAY = SECONDS_PER_DAY * NANOS_PER_SECOND;

    static <T extends Temporal> T minus(T temporal, long amount, TemporalUnit unit) {
        return (T) (
            amount == Long.MIN_VALUE
                ? temporal.plus(Long.MAX_VALUE, unit).plus(1, unit)
                : temporal.plus(-amount, unit)
        );
    }

    /** `get`, for a class whose fields are always in their ranges. */
    static int getInt(TemporalAccessor temporal, TemporalField field) {
        long value = temporal.getLong(field);
        if (!field.range().isIntValue()) throw tooLargeForInt("'" + field + "'");
        return (int) value;
    }

    /** `getLong`, for a field that the object does not hold itself. */
    static long getOther(TemporalAccessor temporal, TemporalField field) {
        if (field instanceof ChronoField) throw unsupported(field);
        return field.getFrom(temporal);
    }

    static boolean supportsOther(TemporalAccessor temporal, TemporalField field) {
        return field != null && !(field instanceof ChronoField) && field.isSupportedBy(temporal);
    }

    static boolean supports(
        Temporal temporal,
        TemporalUnit unit,
        ChronoUnit smallest,
        ChronoUnit largest
    ) {
        return unit instanceof ChronoUnit
            ? ((ChronoUnit) unit).isBetween(smallest, largest)
            : unit != null && unit.isSupportedBy(temporal);
    }

    static ChronoUnit require(TemporalUnit unit, ChronoUnit smallest, ChronoUnit largest) {
        if (!((ChronoUnit) unit).isBetween(smallest, largest)) throw unsupported(unit);
        return (ChronoUnit) unit;
    }

    /** The length in nanoseconds of a unit that a time can be truncated to. */
    static long truncation(TemporalUnit unit) {
        Duration length = unit.getDuration();
        if (length.getSeconds() > SECONDS_PER_DAY) throw new UnsupportedTemporalTypeException(
            "Unit is too large to be used for truncation"
        );
        if (NANOS_PER_DAY % length.toNanos() != 0) throw new UnsupportedTemporalTypeException(
            "Unit must divide into a standard day without remainder"
        );
        return length.toNanos();
    }

    /** `from`, which names the class that could not be made. The reader may return null or throw. */
    static <T> T obtain(Class<T> type, TemporalAccessor temporal, TemporalQuery<T> reader) {
        if (type.isInstance(Objects.requireNonNull(temporal, "temporal"))) return (T) temporal;
        DateTimeException cause = null;
        try {
            T value = temporal.query(reader);
            if (value != null) return value;
        } catch (DateTimeException e) {
            cause = e;
        }
        throw new DateTimeException(
            "Unable to obtain " +
                type.getSimpleName() +
                " from TemporalAccessor: " +
                temporal +
                " of type " +
                temporal.getClass().getName(),
            cause
        );
    }

    static <T> T parse(CharSequence text, DateTimeFormatter formatter, TemporalQuery<T> reader) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, reader);
    }

    static UnsupportedTemporalTypeException unsupported(TemporalField field) {
        return new UnsupportedTemporalTypeException("Unsupported field: " + field);
    }

    static UnsupportedTemporalTypeException unsupported(TemporalUnit unit) {
        return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
    }

    static UnsupportedTemporalTypeException tooLargeForInt(String field) {
        return new UnsupportedTemporalTypeException(
            "Invalid field " + field + " for get() method, use getLong() instead"
        );
    }

    static String camelCase(String constant) {
        StringBuilder text = new StringBuilder();
        for (String word : constant.split("_"))
            text.append(word.charAt(0)).append(word.substring(1).toLowerCase());
        return text.toString();
    }
}
