package java.time;

import java.io.Serializable;
import java.util.Objects;

public abstract class Clock {

    protected Clock() {}

    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    public static Clock system(ZoneId zone) {
        return new Standard(null, zone);
    }

    public static Clock fixed(Instant instant, ZoneId zone) {
        return new Standard(Objects.requireNonNull(instant, "fixedInstant"), zone);
    }

    public abstract ZoneId getZone();

    public abstract Clock withZone(ZoneId zone);

    public abstract Instant instant();

    public long millis() {
        return instant().toEpochMilli();
    }

    private static final class Standard extends Clock implements Serializable {

        /** Null for the system's clock. */
        private final Instant fixed;
        private final ZoneId zone;

        Standard(Instant fixed, ZoneId zone) {
            this.fixed = fixed;
            this.zone = Objects.requireNonNull(zone, "zone");
        }

        public ZoneId getZone() {
            return zone;
        }

        public Clock withZone(ZoneId other) {
            return new Standard(fixed, other);
        }

        public Instant instant() {
            return fixed == null ? Instant.now() : fixed;
        }

        public boolean equals(Object other) {
            return other instanceof Standard && other.toString().equals(toString());
        }

        public int hashCode() {
            return fixed == null ? zone.hashCode() + 1 : fixed.hashCode() ^ zone.hashCode();
        }

        public String toString() {
            return fixed == null
                ? "SystemClock[" + zone + "]"
                : "FixedClock[" + fixed + "," + zone + "]";
        }
    }
}
