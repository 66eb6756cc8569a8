package java.util;

import java.io.Serializable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import shufflescope.Unsupported;

/** Fixed offsets, and a few regions for the years in which today's rules have held. The default is UTC. */
public abstract class TimeZone implements Serializable, Cloneable {

    private static TimeZone defaultZone;

    private String id;
    /** The abbreviations of standard time and of summer time. */
    String[] names;

    TimeZone() {}

    public static TimeZone getDefault() {
        if (defaultZone == null) defaultZone = getTimeZone("UTC");
        return defaultZone;
    }

    public static void setDefault(TimeZone zone) {
        defaultZone = zone;
    }

    public static TimeZone getTimeZone(String id) {
        TimeZone zone = Region.named(id);
        if (zone != null) {
            zone.id = id;
            return zone;
        }
        // A common mistake, which the JDK answers as it does any id that it does not know.
        if (id.matches("UTC[+-].*")) return getTimeZone("GMT");
        if (!id.matches("GMT[+-](2[0-3]|[01]?\\d)(:?[0-5]\\d)?")) throw Unsupported.stop(
            "the time zone " + id
        );
        int digits = Integer.parseInt(id.substring(4).replace(":", ""));
        int minutes = id.length() <= 6 ? digits * 60 : (digits / 100) * 60 + (digits % 100);
        zone = new Region(id.charAt(3) == '-' ? -minutes : minutes, Region.NEVER, 0);
        zone.id = String.format("GMT%c%02d:%02d", id.charAt(3), minutes / 60, minutes % 60);
        zone.names = new String[] { zone.id };
        return zone;
    }

    public static TimeZone getTimeZone(ZoneId zone) {
        if (zone.equals(ZoneOffset.UTC)) return getTimeZone("UTC");
        return getTimeZone(zone instanceof ZoneOffset ? "GMT" + zone : zone.getId());
    }

    public ZoneId toZoneId() {
        return ZoneId.of(id, ZoneId.SHORT_IDS);
    }

    public abstract int getRawOffset();

    public abstract boolean useDaylightTime();

    public abstract boolean inDaylightTime(Date date);

    public Object clone() {
        return getTimeZone(id);
    }

    public String getID() {
        return id;
    }

    public int getDSTSavings() {
        return useDaylightTime() ? Days.HOUR : 0;
    }

    public int getOffset(long time) {
        return getRawOffset() + (inDaylightTime(new Date(time)) ? Days.HOUR : 0);
    }

    public boolean equals(Object other) {
        return other instanceof TimeZone && ((TimeZone) other).id.equals(id);
    }

    public String toString() {
        throw Unsupported.stop("TimeZone.toString");
    }

    /** An hour that the clocks skip or repeat is read as standard time. */
    long fromWallClock(long wall) {
        long standard = wall - getRawOffset();
        boolean isSummer =
            inDaylightTime(new Date(standard)) && inDaylightTime(new Date(standard - Days.HOUR));
        return isSummer ? standard - Days.HOUR : standard;
    }
}
