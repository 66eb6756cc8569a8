package java.time;

import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.io.Serializable;
import java.time.temporal.*;
import java.time.zone.ZoneRules;
import java.util.Objects;

public final class ZoneOffset
    extends ZoneId
    implements TemporalAccessor, TemporalAdjuster, Comparable<ZoneOffset>, Serializable
{

    private static final int LIMIT = 18 * 3600;
    private static final int QUARTER_HOUR = 900;
    private static final ZoneOffset[] BY_QUARTER_HOUR = new ZoneOffset[(2 * LIMIT) / QUARTER_HOUR +
        1];

    public static final ZoneOffset UTC = ofTotalSeconds(0);
    public static final ZoneOffset MIN = ofTotalSeconds(-LIMIT);
    public static final ZoneOffset MAX = ofTotalSeconds(LIMIT);

    private final int seconds;
    private final ZoneRules rules = new ZoneRules(this);

    private ZoneOffset(int seconds) {
        this.seconds = seconds;
    }

    public static ZoneOffset of(String id) {
        if (Objects.requireNonNull(id, "offsetId").equals("Z")) return UTC;
        if (id.length() == 2) id = id.charAt(0) + "0" + id.charAt(1);
        int length = id.length();
        if (length < 3 || length == 4 || length == 8 || length > 9) throw invalid(
            "invalid format",
            id
        );
        boolean hasColons = length % 3 == 0;
        int[] parts = new int[3];
        for (int at = 1, part = 0; at < length; at += hasColons ? 3 : 2) {
            if (hasColons && at > 1 && id.charAt(at - 1) != ':') throw invalid(
                "colon not found when expected",
                id
            );
            int tens = id.charAt(at) - '0';
            int ones = id.charAt(at + 1) - '0';
            if (tens < 0 || tens > 9 || ones < 0 || ones > 9) throw invalid(
                "non numeric characters found",
                id
            );
            parts[part++] = 10 * tens + ones;
        }
        if (id.charAt(0) != '+' && id.charAt(0) != '-') throw invalid(
            "plus/minus not found when expected",
            id
        );
        int sign = id.charAt(0) == '-' ? -1 : 1;
        return ofHoursMinutesSeconds(sign * parts[0], sign * parts[1], sign * parts[2]);
    }

    private static DateTimeException invalid(String fault, String id) {
        return new DateTimeException("Invalid ID for ZoneOffset, " + fault + ": " + id);
    }

    public static ZoneOffset ofHours(int hours) {
        return ofHoursMinutesSeconds(hours, 0, 0);
    }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        return ofHoursMinutesSeconds(hours, minutes, 0);
    }

    public static ZoneOffset ofHoursMinutesSeconds(int hours, int minutes, int seconds) {
        checkPart("hours", hours, 18);
        if (areOpposed(hours, minutes) || areOpposed(hours, seconds)) {
            String sign = hours > 0 ? "positive" : "negative";
            throw new DateTimeException(
                "Zone offset minutes and seconds must be " + sign + " because hours is " + sign
            );
        }
        if (areOpposed(minutes, seconds)) throw new DateTimeException(
            "Zone offset minutes and seconds must have the same sign"
        );
        checkPart("minutes", minutes, 59);
        checkPart("seconds", seconds, 59);
        return ofTotalSeconds(3600 * hours + 60 * minutes + seconds);
    }

    private static boolean areOpposed(long a, long b) {
        return a * b < 0;
    }

    private static void checkPart(String name, int value, int limit) {
        if (value < -limit || value > limit) throw new DateTimeException(
            "Zone offset " +
                name +
                " not in valid range: value " +
                value +
                " is not in the range -" +
                limit +
                " to " +
                limit
        );
    }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (seconds < -LIMIT || seconds > LIMIT) throw new DateTimeException(
            "Zone offset not in valid range: -18:00 to +18:00"
        );
        if (seconds % QUARTER_HOUR != 0) return new ZoneOffset(seconds);
        int index = (seconds + LIMIT) / QUARTER_HOUR;
        if (BY_QUARTER_HOUR[index] == null) BY_QUARTER_HOUR[index] = new ZoneOffset(seconds);
        return BY_QUARTER_HOUR[index];
    }

    public static ZoneOffset from(TemporalAccessor temporal) {
        return Temporals.obtain(ZoneOffset.class, temporal, TemporalQueries.offset());
    }

    public int getTotalSeconds() {
        return seconds;
    }

    public String getId() {
        return seconds == 0
            ? "Z"
            : IsoText.clock(
                  new StringBuilder(seconds < 0 ? "-" : "+"),
                  Math.abs(seconds),
                  seconds % 60 != 0
              ).toString();
    }

    public ZoneRules getRules() {
        return rules;
    }

    public boolean isSupported(TemporalField field) {
        return field == OFFSET_SECONDS || Temporals.supportsOther(this, field);
    }

    public long getLong(TemporalField field) {
        return field == OFFSET_SECONDS ? seconds : Temporals.getOther(this, field);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(OFFSET_SECONDS, seconds);
    }

    /** The same time on the wall comes first in the east. */
    public int compareTo(ZoneOffset other) {
        return other.seconds - seconds;
    }

    public boolean equals(Object other) {
        return other instanceof ZoneOffset && ((ZoneOffset) other).seconds == seconds;
    }

    public int hashCode() {
        return seconds;
    }
}
