package java.util;

import static java.time.temporal.ChronoField.*;

import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;

/** The `%t` conversions of a format, for the classes of java.time. */
final class TemporalConversion {

    static String format(TemporalAccessor temporal, char conversion, Locale locale) {
        try {
            return convert(temporal, conversion, locale);
        } catch (DateTimeException lacking) {
            throw new IllegalFormatConversionException(conversion, temporal.getClass());
        }
    }

    private static String convert(TemporalAccessor temporal, char conversion, Locale locale) {
        return switch (conversion) {
            case 'R' -> composite(temporal, "H:M", locale);
            case 'T' -> composite(temporal, "H:M:S", locale);
            case 'r' -> composite(temporal, "I:M:S p", locale).toUpperCase();
            case 'D' -> composite(temporal, "m/d/y", locale);
            case 'F' -> composite(temporal, "Y-m-d", locale);
            case 'c' -> composite(temporal, "a b d T Z Y", locale);
            case 'H' -> padded(temporal.get(HOUR_OF_DAY), 2);
            case 'k' -> padded(temporal.get(HOUR_OF_DAY), 1);
            case 'I' -> padded(temporal.get(CLOCK_HOUR_OF_AMPM), 2);
            case 'l' -> padded(temporal.get(CLOCK_HOUR_OF_AMPM), 1);
            case 'M' -> padded(temporal.get(MINUTE_OF_HOUR), 2);
            case 'S' -> padded(temporal.get(SECOND_OF_MINUTE), 2);
            case 'L' -> padded(temporal.get(MILLI_OF_SECOND), 3);
            case 'N' -> padded(temporal.get(NANO_OF_SECOND), 9);
            case 's' -> padded(temporal.getLong(INSTANT_SECONDS), 1);
            case 'Q' -> padded(Instant.from(temporal).toEpochMilli(), 1);
            case 'C' -> padded(temporal.get(YEAR_OF_ERA) / 100, 2);
            case 'Y' -> padded(temporal.get(YEAR_OF_ERA), 4);
            case 'y' -> padded(temporal.get(YEAR_OF_ERA) % 100, 2);
            case 'j' -> padded(temporal.get(DAY_OF_YEAR), 3);
            case 'm' -> padded(temporal.get(MONTH_OF_YEAR), 2);
            case 'd' -> padded(temporal.get(DAY_OF_MONTH), 2);
            case 'e' -> padded(temporal.get(DAY_OF_MONTH), 1);
            case 'p' -> byPattern(temporal, "a", locale).toLowerCase();
            case 'z' -> byPattern(temporal, "Z", locale);
            case 'Z' -> ZoneId.from(temporal) instanceof ZoneOffset
                ? ZoneId.from(temporal).getId()
                : byPattern(temporal, "z", locale);
            case 'A' -> byPattern(temporal, "EEEE", locale);
            case 'a' -> byPattern(temporal, "EEE", locale);
            case 'B' -> byPattern(temporal, "MMMM", locale);
            default -> byPattern(temporal, "MMM", locale);
        };
    }

    /** A missing field is blamed on the simple conversion that needed it. */
    private static String composite(TemporalAccessor temporal, String conversions, Locale locale) {
        StringBuilder text = new StringBuilder();
        for (char c : conversions.toCharArray())
            text.append(Character.isLetter(c) ? format(temporal, c, locale) : String.valueOf(c));
        return text.toString();
    }

    private static String padded(long value, int width) {
        return IsoText.padded(new StringBuilder(), value, width).toString();
    }

    private static String byPattern(TemporalAccessor temporal, String pattern, Locale locale) {
        return DateTimeFormatter.ofPattern(pattern, locale).format(temporal);
    }
}
