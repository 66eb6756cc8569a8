package java.time;

import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesException;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of java.util's regions, or an offset with a prefix, such as `GMT+08:00`. */
final class ZoneRegion extends ZoneId {

    /** Programs often look a zone up for each record. */
    private static final Map<String, ZoneId> FOUND = new HashMap<>();

    private final String id;
    private final ZoneRules rules;

    ZoneRegion(String id, ZoneRules rules) {
        this.id = id;
        this.rules = rules;
    }

    static ZoneId named(String id) {
        return FOUND.computeIfAbsent(id, ZoneRegion::find);
    }

    static boolean isKnown(String id) {
        return FOUND.containsKey(id) || (!SHORT_IDS.containsKey(id) && Region.named(id) != null);
    }

    private static ZoneId find(String id) {
        Matcher prefixed = Pattern.compile("(UTC|GMT|UT)([-+].*)?").matcher(id);
        if (prefixed.matches()) {
            try {
                return ofOffset(
                    prefixed.group(1),
                    prefixed.group(2) == null ? ZoneOffset.UTC : ZoneOffset.of(prefixed.group(2))
                );
            } catch (DateTimeException e) {
                throw new DateTimeException("Invalid ID for offset-based ZoneId: " + id, e);
            }
        }
        if (!id.matches("[A-Za-z][\\w~/.+-]+")) throw new DateTimeException(
            "Invalid ID for region-based ZoneId, invalid format: " + id
        );
        if (SHORT_IDS.containsKey(id)) throw new ZoneRulesException("Unknown time-zone ID: " + id);
        return new ZoneRegion(id, new ZoneRules(TimeZone.getTimeZone(id)));
    }

    public String getId() {
        return id;
    }

    public ZoneRules getRules() {
        return rules;
    }
}
