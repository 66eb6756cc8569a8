package java.time.format;

import java.time.*;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.CalendarNames;
import shufflescope.Unsupported;

final class ZonePart implements Part {

    enum Kind {
        ID,
        REGION_ID,
        ID_OR_OFFSET,
        ABBREVIATION,
        FULL_NAME,
    }

    /** Where the JDK takes each abbreviation to be, in English. */
    private static final Map<String, String> ABBREVIATED = ZoneId.pairs(
        "PST America/Los_Angeles PDT America/Los_Angeles MST America/Denver MDT America/Denver " +
            "CST America/Chicago CDT America/Chicago EST America/New_York EDT America/New_York " +
            "CET Europe/Paris CEST Europe/Paris JST Asia/Tokyo KST Asia/Seoul " +
            "HKT Asia/Hong_Kong UTC Etc/UTC"
    );
    private static final Pattern WORD = Pattern.compile("[A-Za-z][\\w/]*");

    private final Kind kind;

    ZonePart(Kind kind) {
        this.kind = kind;
    }

    public boolean print(Printing out) {
        ZoneId zone = out.zone(kind == Kind.ID_OR_OFFSET);
        if (
            zone == null ||
            (kind == Kind.REGION_ID && zone instanceof ZoneOffset && out.optionalDepth > 0)
        ) return false;
        out.text.append(isName() && !(zone instanceof ZoneOffset) ? name(zone, out) : zone.getId());
        return true;
    }

    private String name(ZoneId zone, Printing out) {
        requireNames(out.locale);
        boolean isInstant = out.temporal.isSupported(ChronoField.INSTANT_SECONDS);
        if (
            !isInstant && !out.temporal.isSupported(ChronoField.NANO_OF_DAY)
        ) throw Unsupported.stop("the name of a time zone without a time");
        Instant instant = isInstant
            ? Instant.from(out.temporal)
            : LocalDateTime.from(out.temporal).atZone(zone).toInstant();
        String name = zone.getRules().abbreviation(instant);
        return name == null ? zone.getId() : name;
    }

    public int parse(Parsing in, int at) {
        int prefix = in.has(at, "UTC") || in.has(at, "GMT") ? 3 : in.has(at, "UT") ? 2 : 0;
        char next = in.charAt(at + prefix);
        boolean isSigned = next == '+' || next == '-';
        if (isSigned || (prefix > 0 && !(isName() && in.has(at, "UTC")))) return parseOffset(
            in,
            at,
            at + prefix
        );
        Matcher word = WORD.matcher(in.text).region(at, in.text.length());
        if (!word.lookingAt()) return ~at;
        if (isName()) requireNames(in.locale);
        String id = isName() ? ABBREVIATED.getOrDefault(word.group(), word.group()) : word.group();
        if (!id.equals("Z") && !ZoneRegion.isKnown(id)) throw Unsupported.stop(
            "the time zone " + id
        );
        in.parsed.zone = ZoneId.of(id);
        return word.end();
    }

    /** The offset becomes the zone, and not a field. After a prefix it may be missing. */
    private static int parseOffset(Parsing in, int at, int start) {
        Parsing apart = new Parsing(in.text, in.locale);
        apart.isStrict = in.isStrict;
        int end = in.charAt(start) == 'Z' ? ~start : OffsetPart.ID.parse(apart, start);
        if (end < 0 && start == at) return ~at;
        try {
            ZoneOffset offset = ZoneOffset.ofTotalSeconds(
                (int) apart.parsed.take(ChronoField.OFFSET_SECONDS)
            );
            in.parsed.zone = ZoneId.ofOffset(in.text.substring(at, start).toUpperCase(), offset);
            return end < 0 ? start : end;
        } catch (DateTimeException outOfRange) {
            return ~at;
        }
    }

    private boolean isName() {
        return kind == Kind.ABBREVIATION || kind == Kind.FULL_NAME;
    }

    private void requireNames(Locale locale) {
        if (kind == Kind.FULL_NAME) throw Unsupported.stop("the full name of a time zone");
        if (CalendarNames.isChinese(locale)) throw Unsupported.stop(
            "the name of a time zone in the locale " + locale
        );
    }
}
