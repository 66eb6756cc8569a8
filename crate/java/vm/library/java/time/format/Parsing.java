package java.time.format;

import java.time.temporal.TemporalField;
import java.util.Locale;

/** One call of `parse`. */
final class Parsing {

    String text;
    final Locale locale;
    Parsed parsed = new Parsed();
    boolean isStrict = true;
    boolean ignoresCase;

    Parsing(String text, Locale locale) {
        this.text = text;
        this.locale = locale;
    }

    boolean has(int at, String expected) {
        return ignoresCase
            ? text.regionMatches(true, at, expected, 0, expected.length())
            : text.startsWith(expected, at);
    }

    /** Zero beyond the end. */
    char charAt(int at) {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    /** How many digits follow, up to a limit. */
    int countDigits(int at, int limit) {
        int count = 0;
        while (count < limit && charAt(at + count) >= '0' && charAt(at + count) <= '9') count++;
        return count;
    }

    /** Negative if it does not fit in a long. */
    long number(int at, int digits) {
        long value = 0;
        for (int i = at; i < at + digits; i++) {
            if (value > Long.MAX_VALUE / 10 || value < 0) return -1;
            value = 10 * value + text.charAt(i) - '0';
        }
        return value;
    }

    /** Notes a field that was read between two indices. A second, different value for it is a fault. */
    int found(TemporalField field, long value, int start, int end) {
        if (parsed.has(field) && parsed.value(field) != value) return ~start;
        parsed.put(field, value);
        return end;
    }
}
