package java.time.zone;

import java.io.Serializable;
import java.time.*;
import java.util.*;
import shufflescope.Unsupported;

/** A fixed offset, or what java.util knows of a region: one standard offset, and perhaps an hour more in summer. */
public final class ZoneRules implements Serializable {

    private final ZoneOffset standard;
    /** Null for a bare offset. */
    private final Region region;

    ZoneRules(ZoneOffset offset) {
        standard = offset;
        region = null;
    }

    ZoneRules(TimeZone zone) {
        standard = ZoneOffset.ofTotalSeconds(zone.getRawOffset() / 1000);
        region = (Region) zone;
    }

    public static ZoneRules of(ZoneOffset offset) {
        return offset.getRules();
    }

    public boolean isFixedOffset() {
        return region == null || region.isFixed();
    }

    public ZoneOffset getOffset(Instant instant) {
        return isDaylightSavings(instant) ? summer() : standard;
    }

    /** Where the clocks skip or repeat an hour, this is the offset from before the change. */
    public ZoneOffset getOffset(LocalDateTime local) {
        List<ZoneOffset> valid = getValidOffsets(local);
        return valid.isEmpty() ? standard : valid.get(0);
    }

    public List<ZoneOffset> getValidOffsets(LocalDateTime local) {
        if (isFixedOffset()) return Collections.singletonList(standard);
        boolean mayBeStandard = !isDaylightSavings(local.toInstant(standard));
        boolean mayBeSummer =
            region.useDaylightTime() && isDaylightSavings(local.toInstant(summer()));
        if (mayBeStandard != mayBeSummer) return Collections.singletonList(
            mayBeSummer ? summer() : standard
        );
        return mayBeSummer ? List.of(summer(), standard) : Collections.<ZoneOffset>emptyList();
    }

    public boolean isValidOffset(LocalDateTime local, ZoneOffset offset) {
        return getValidOffsets(local).contains(offset);
    }

    public ZoneOffset getStandardOffset(Instant instant) {
        return ZoneOffset.ofTotalSeconds(
            getOffset(instant).getTotalSeconds() - (int) getDaylightSavings(instant).getSeconds()
        );
    }

    public Duration getDaylightSavings(Instant instant) {
        return Duration.ofHours(isDaylightSavings(instant) ? 1 : 0);
    }

    public boolean isDaylightSavings(Instant instant) {
        if (isFixedOffset()) return false;
        if (Math.abs(instant.getEpochSecond()) >= Long.MAX_VALUE / 2000) throw Unsupported.stop(
            "the time zone " + region.getID() + " at " + instant
        );
        return region.isSummer(instant.toEpochMilli());
    }

    public boolean equals(Object other) {
        throw Unsupported.stop("ZoneRules.equals");
    }

    public int hashCode() {
        throw Unsupported.stop("ZoneRules.hashCode");
    }

    public String toString() {
        return "ZoneRules[currentStandardOffset=" + standard + "]";
    }

    /** Such as CEST. Null if the zone has no name but its id. */
    String abbreviation(Instant instant) {
        return region == null ? null : region.names[isDaylightSavings(instant) ? 1 : 0];
    }

    private ZoneOffset summer() {
        return ZoneOffset.ofTotalSeconds(standard.getTotalSeconds() + 3600);
    }
}
