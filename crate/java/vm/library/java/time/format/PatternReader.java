package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.temporal.*;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import shufflescope.Unsupported;

/** Turns a pattern such as `yyyy-MM-dd` into calls of a builder. */
final class PatternReader {

    private static final int ANY_WIDTH = 19;

    private final DateTimeFormatterBuilder builder;
    private final String pattern;
    private int at;

    PatternReader(DateTimeFormatterBuilder builder, String pattern) {
        this.builder = builder;
        this.pattern = Objects.requireNonNull(pattern, "pattern");
    }

    void read() {
        while (at < pattern.length()) {
            char c = pattern.charAt(at);
            if (isLetter()) {
                readLetters(c);
                continue;
            }
            at++;
            switch (c) {
                case '\'' -> readQuoted();
                case '[' -> builder.optionalStart();
                case ']' -> {
                    require(
                        builder.isInOptional(),
                        "Pattern invalid as it contains ] without previous ["
                    );
                    builder.optionalEnd();
                }
                case '{', '}', '#' -> require(
                    false,
                    "Pattern includes reserved character: '" + c + "'"
                );
                default -> builder.appendLiteral(c);
            }
        }
    }

    private boolean isLetter() {
        return (
            at < pattern.length() &&
            pattern.charAt(at) <= 'z' &&
            Character.isLetter(pattern.charAt(at))
        );
    }

    private void readQuoted() {
        int start = at;
        while (!pattern.startsWith("'", at) || pattern.startsWith("''", at)) {
            require(
                at < pattern.length(),
                "Pattern ends with an incomplete string literal: " + pattern
            );
            at += pattern.startsWith("''", at) ? 2 : 1;
        }
        builder.appendLiteral(at == start ? "'" : pattern.substring(start, at).replace("''", "'"));
        at++;
    }

    private void readLetters(char letter) {
        int start = at;
        while (at < pattern.length() && pattern.charAt(at) == letter) at++;
        int count = at - start;
        require(count <= mostOf(letter), "Too many pattern letters: " + letter);
        switch (letter) {
            case 'p' -> {
                require(
                    isLetter(),
                    "Pad letter 'p' must be followed by valid pad pattern: " + pattern
                );
                builder.padNext(count);
            }
            case 'G' -> builder.appendText(ERA, style(count));
            case 'u' -> year(locale -> YEAR, count);
            case 'y' -> year(locale -> YEAR_OF_ERA, count);
            case 'Y' -> year(locale -> WeekFields.of(locale).weekBasedYear(), count);
            case 'Q', 'q' -> numberOrName(IsoFields.QUARTER_OF_YEAR, count);
            case 'M', 'L' -> numberOrName(MONTH_OF_YEAR, count);
            case 'w' -> unsigned(locale -> WeekFields.of(locale).weekOfWeekBasedYear(), count, 2);
            case 'W' -> unsigned(locale -> WeekFields.of(locale).weekOfMonth(), 1, 1);
            case 'D' -> {
                if (count == 1) builder.appendValue(DAY_OF_YEAR);
                else unsigned(locale -> DAY_OF_YEAR, count, 3);
            }
            case 'd' -> numberOrName(DAY_OF_MONTH, count);
            case 'F' -> builder.appendValue(ALIGNED_DAY_OF_WEEK_IN_MONTH);
            case 'E', 'e', 'c' -> weekday(letter, count);
            case 'a' -> builder.appendText(AMPM_OF_DAY, TextStyle.SHORT);
            case 'H' -> numberOrName(HOUR_OF_DAY, count);
            case 'k' -> numberOrName(CLOCK_HOUR_OF_DAY, count);
            case 'K' -> numberOrName(HOUR_OF_AMPM, count);
            case 'h' -> numberOrName(CLOCK_HOUR_OF_AMPM, count);
            case 'm' -> numberOrName(MINUTE_OF_HOUR, count);
            case 's' -> numberOrName(SECOND_OF_MINUTE, count);
            case 'S' -> builder.appendFraction(NANO_OF_SECOND, count, count, false);
            case 'A' -> builder.appendValue(MILLI_OF_DAY, count, ANY_WIDTH, SignStyle.NOT_NEGATIVE);
            case 'n' -> builder.appendValue(
                NANO_OF_SECOND,
                count,
                ANY_WIDTH,
                SignStyle.NOT_NEGATIVE
            );
            case 'N' -> builder.appendValue(NANO_OF_DAY, count, ANY_WIDTH, SignStyle.NOT_NEGATIVE);
            case 'V' -> {
                require(count == 2, "Pattern letter count must be 2: V");
                builder.appendZoneId();
            }
            case 'z' -> builder.appendZoneText(style(count));
            case 'O' -> {
                require(count == 1 || count == 4, "Pattern letter count must be 1 or 4: O");
                builder.appendLocalizedOffset(style(count));
            }
            case 'Z' -> {
                if (count < 4) builder.appendOffset("+HHMM", "+0000");
                else if (count == 4) builder.appendLocalizedOffset(TextStyle.FULL);
                else builder.appendOffsetId();
            }
            case 'X' -> builder.appendOffset(offsetPattern(count), "Z");
            case 'x' -> builder.appendOffset(
                offsetPattern(count),
                count == 1 ? "+00" : count % 2 == 0 ? "+0000" : "+00:00"
            );
            case 'B', 'g', 'v' -> throw Unsupported.stop(
                "the letter " + letter + " in a DateTimeFormatter's pattern"
            );
            default -> require(false, "Unknown pattern letter: " + letter);
        }
    }

    private static int mostOf(char letter) {
        return switch (letter) {
            case 'a', 'F', 'W' -> 1;
            case 'd', 'h', 'H', 'k', 'K', 'm', 's', 'w' -> 2;
            case 'D' -> 3;
            case 'z' -> 4;
            case 'G', 'Q', 'q', 'M', 'L', 'E', 'e', 'c', 'Z', 'X', 'x' -> 5;
            default -> Integer.MAX_VALUE;
        };
    }

    private void year(Function<Locale, TemporalField> field, int count) {
        builder.appendNumber(
            count == 2
                ? new ReducedPart(field, 2, 2, 2000)
                : new NumberPart(
                      field,
                      count,
                      ANY_WIDTH,
                      count < 4 ? SignStyle.NORMAL : SignStyle.EXCEEDS_PAD
                  )
        );
    }

    private void weekday(char letter, int count) {
        require(letter != 'c' || count != 2, "Invalid pattern \"cc\"");
        if (letter == 'E' || count > 2) builder.appendText(DAY_OF_WEEK, style(count));
        else unsigned(locale -> WeekFields.of(locale).dayOfWeek(), count, count);
    }

    private void numberOrName(TemporalField field, int count) {
        if (count == 1) builder.appendValue(field);
        else if (count == 2) builder.appendValue(field, 2);
        else builder.appendText(field, style(count));
    }

    private void unsigned(Function<Locale, TemporalField> field, int minWidth, int maxWidth) {
        builder.appendNumber(new NumberPart(field, minWidth, maxWidth, SignStyle.NOT_NEGATIVE));
    }

    private static TextStyle style(int count) {
        return count < 4 ? TextStyle.SHORT : count == 4 ? TextStyle.FULL : TextStyle.NARROW;
    }

    private static String offsetPattern(int count) {
        return "+HHmm +HHMM +HH:MM +HHMMss +HH:MM:ss".split(" ")[count - 1];
    }

    private static void require(boolean holds, String message) {
        if (!holds) throw new IllegalArgumentException(message);
    }
}
