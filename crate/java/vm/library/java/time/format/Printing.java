package java.time.format;

import java.time.*;
import java.time.temporal.*;
import java.util.Locale;

/** One call of `format`. */
final class Printing {

    final StringBuilder text = new StringBuilder();
    final TemporalAccessor temporal;
    final Locale locale;
    private final ZoneId zone;
    int optionalDepth;

    /** A formatter's zone converts an instant, and is merely attached to anything else. */
    Printing(TemporalAccessor temporal, Locale locale, ZoneId zone) {
        boolean converts = zone != null && temporal.isSupported(ChronoField.INSTANT_SECONDS);
        this.temporal = converts ? Instant.from(temporal).atZone(zone) : temporal;
        this.locale = locale;
        this.zone = zone;
    }

    /** Outside an optional section nothing is skipped, and asking for a missing field throws. */
    boolean skips(TemporalField field) {
        return optionalDepth > 0 && !temporal.isSupported(field);
    }

    /** Null if an optional section is to be skipped. */
    ZoneId zone(boolean acceptsOffset) {
        ZoneId found =
            zone != null
                ? zone
                : temporal.query(acceptsOffset ? TemporalQueries.zone() : TemporalQueries.zoneId());
        if (found == null && optionalDepth == 0) throw new DateTimeException(
            "Unable to extract " +
                (acceptsOffset ? "Zone" : "ZoneId") +
                " from temporal " +
                temporal
        );
        return found;
    }
}
