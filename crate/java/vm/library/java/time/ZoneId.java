package java.time;

import java.io.Serializable;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.zone.ZoneRules;
import java.util.*;

public abstract class ZoneId implements Serializable {

    public static final Map<String, String> SHORT_IDS = pairs(
        "ACT Australia/Darwin AET Australia/Sydney AGT America/Argentina/Buenos_Aires " +
            "ART Africa/Cairo AST America/Anchorage BET America/Sao_Paulo BST Asia/Dhaka " +
            "CAT Africa/Harare CNT America/St_Johns CST America/Chicago CTT Asia/Shanghai " +
            "EAT Africa/Addis_Ababa ECT Europe/Paris IET America/Indiana/Indianapolis " +
            "IST Asia/Kolkata JST Asia/Tokyo MIT Pacific/Apia NET Asia/Yerevan " +
            "NST Pacific/Auckland PLT Asia/Karachi PNT America/Phoenix PRT America/Puerto_Rico " +
            "PST America/Los_Angeles SST Pacific/Guadalcanal VST Asia/Ho_Chi_Minh " +
            "EST -05:00 MST -07:00 HST -10:00"
    );

    ZoneId() {}

    public static ZoneId systemDefault() {
        return TimeZone.getDefault().toZoneId();
    }

    public static ZoneId of(String id, Map<String, String> aliases) {
        return of(aliases.getOrDefault(id, id));
    }

    public static ZoneId of(String id) {
        boolean isOffset =
            Objects.requireNonNull(id, "zoneId").length() <= 1 ||
            id.startsWith("+") ||
            id.startsWith("-");
        return isOffset ? ZoneOffset.of(id) : ZoneRegion.named(id);
    }

    public static ZoneId ofOffset(String prefix, ZoneOffset offset) {
        if (prefix.isEmpty()) return offset;
        if (
            !prefix.equals("GMT") && !prefix.equals("UTC") && !prefix.equals("UT")
        ) throw new IllegalArgumentException("prefix should be GMT, UTC or UT, is: " + prefix);
        return new ZoneRegion(
            offset.getTotalSeconds() == 0 ? prefix : prefix + offset,
            offset.getRules()
        );
    }

    public static ZoneId from(TemporalAccessor temporal) {
        return Temporals.obtain(ZoneId.class, temporal, TemporalQueries.zone());
    }

    public abstract String getId();

    public abstract ZoneRules getRules();

    public ZoneId normalized() {
        return getRules().isFixedOffset() ? getRules().getOffset(Instant.EPOCH) : this;
    }

    public boolean equals(Object other) {
        return other instanceof ZoneId && ((ZoneId) other).getId().equals(getId());
    }

    public int hashCode() {
        return getId().hashCode();
    }

    public String toString() {
        return getId();
    }

    static Map<String, String> pairs(String text) {
        return ImmutableMap.from((Object[]) text.split(" "));
    }
}
