package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.*;

/** An instant as ISO 8601 has it, which is printed in UTC and read with any offset. */
final class InstantPart implements Part {

    /** In place of a number of digits: as many as are needed, or that many in threes. */
    static final int NEEDED = -1;
    static final int NEEDED_IN_THREES = -2;
    /** Ten thousand years hold a whole number of the calendar's cycles. */
    private static final long SECONDS_PER_10_000_YEARS = 146_097 * 25 * Temporals.SECONDS_PER_DAY;

    private final int digits;
    private final Part syntax;

    InstantPart(int digits) {
        this.digits = digits;
        syntax = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendPattern("'T'HH:mm:ss")
            .appendFraction(
                NANO_OF_SECOND,
                Math.max(digits, 0),
                digits < 0 ? 9 : Math.max(digits, 1),
                true
            )
            .appendOffsetId()
            .toFormatter()
            .part;
    }

    public boolean print(Printing out) {
        if (out.skips(INSTANT_SECONDS)) return false;
        long seconds = out.temporal.getLong(INSTANT_SECONDS);
        long nano = out.temporal.isSupported(NANO_OF_SECOND)
            ? out.temporal.getLong(NANO_OF_SECOND)
            : 0;
        Instant.ofEpochSecond(seconds, nano).appendTo(
            out.text,
            digits >= 0 ? digits : IsoText.digitsNeeded(nano, digits == NEEDED ? 1 : 3)
        );
        return true;
    }

    public int parse(Parsing in, int at) {
        Parsed outer = in.parsed;
        Parsed own = new Parsed();
        in.parsed = own;
        int end = syntax.parse(in, at);
        in.parsed = outer;
        if (end < 0) return end;
        long nano = own.take(NANO_OF_SECOND);
        int hour = (int) own.take(HOUR_OF_DAY);
        int minute = (int) own.take(MINUTE_OF_HOUR);
        int second = (int) own.take(SECOND_OF_MINUTE);
        boolean isEndOfDay = hour == 24 && minute == 0 && second == 0 && nano == 0;
        outer.hasLeapSecond = hour == 23 && minute == 59 && second == 60;
        long year = own.take(YEAR);
        try {
            long seconds = LocalDate.of(
                (int) (year % 10_000),
                (int) own.take(MONTH_OF_YEAR),
                (int) own.take(DAY_OF_MONTH)
            )
                .atTime(isEndOfDay ? 0 : hour, minute, outer.hasLeapSecond ? 59 : second)
                .plusDays(isEndOfDay ? 1 : 0)
                .toEpochSecond(ZoneOffset.ofTotalSeconds((int) own.take(OFFSET_SECONDS)));
            end = in.found(
                INSTANT_SECONDS,
                seconds + (year / 10_000) * SECONDS_PER_10_000_YEARS,
                at,
                end
            );
            return in.found(NANO_OF_SECOND, nano, at, end);
        } catch (DateTimeException noSuchTime) {
            return ~at;
        }
    }
}
