package java.time.temporal;

import static java.time.temporal.ChronoField.*;

import java.time.*;

public final class TemporalQueries {

    // Only the object itself can answer these two.
    private static final TemporalQuery<ZoneId> ZONE_ID = temporal -> temporal.query(zoneId());
    private static final TemporalQuery<TemporalUnit> PRECISION = temporal ->
        temporal.query(precision());

    private static final TemporalQuery<ZoneOffset> OFFSET = temporal ->
        temporal.isSupported(OFFSET_SECONDS)
            ? ZoneOffset.ofTotalSeconds(temporal.get(OFFSET_SECONDS))
            : null;
    private static final TemporalQuery<ZoneId> ZONE = temporal -> {
        ZoneId zone = temporal.query(ZONE_ID);
        return zone != null ? zone : temporal.query(OFFSET);
    };
    private static final TemporalQuery<LocalDate> DATE = temporal ->
        temporal.isSupported(EPOCH_DAY) ? LocalDate.ofEpochDay(temporal.getLong(EPOCH_DAY)) : null;
    private static final TemporalQuery<LocalTime> TIME = temporal ->
        temporal.isSupported(NANO_OF_DAY)
            ? LocalTime.ofNanoOfDay(temporal.getLong(NANO_OF_DAY))
            : null;

    private TemporalQueries() {}

    public static TemporalQuery<ZoneId> zoneId() {
        return ZONE_ID;
    }

    public static TemporalQuery<TemporalUnit> precision() {
        return PRECISION;
    }

    public static TemporalQuery<ZoneId> zone() {
        return ZONE;
    }

    public static TemporalQuery<ZoneOffset> offset() {
        return OFFSET;
    }

    public static TemporalQuery<LocalDate> localDate() {
        return DATE;
    }

    public static TemporalQuery<LocalTime> localTime() {
        return TIME;
    }

    static boolean isBasic(TemporalQuery<?> query) {
        return query == ZONE_ID || query == PRECISION;
    }

    /** What an object with that zone and that precision answers. Either may be null. */
    static <R> R answer(
        TemporalQuery<R> query,
        TemporalAccessor temporal,
        ZoneId zone,
        TemporalUnit precision
    ) {
        if (isBasic(query)) return (R) (query == ZONE_ID ? (Object) zone : precision);
        return query.queryFrom(temporal);
    }
}
