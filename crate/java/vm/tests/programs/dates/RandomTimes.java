import static java.time.format.DateTimeFormatter.*;

import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.function.Supplier;

/** Random arithmetic, formats and damaged texts. A line is the digest of many results and messages. */
public class RandomTimes {
    static final int TURNS = 150;
    /** Set it to 1 to see each result. */
    static final int TURNS_PER_LINE = 10;
    static final Random RANDOM = new Random(3);
    static final List<TemporalField> FIELDS = new ArrayList<>(List.of(ChronoField.values()));
    static final List<TemporalUnit> UNITS = new ArrayList<>(List.of(ChronoUnit.values()));
    static final String[] ZONES = {"Z", "+05:30", "-00:00:07", "UTC", "GMT-3", "Asia/Shanghai", "Europe/London", "America/Chicago"};
    static final DateTimeFormatter[] FORMATS = {ISO_LOCAL_DATE, ISO_OFFSET_DATE, ISO_DATE, ISO_LOCAL_TIME, ISO_OFFSET_TIME,
        ISO_TIME, ISO_LOCAL_DATE_TIME, ISO_OFFSET_DATE_TIME, ISO_ZONED_DATE_TIME, ISO_DATE_TIME, ISO_ORDINAL_DATE,
        ISO_WEEK_DATE, ISO_INSTANT, BASIC_ISO_DATE, RFC_1123_DATE_TIME};
    static final String[][] PIECES = {
        {"yyyy-MM-dd", "uuuuMMdd", "d/M/yy", "MMM d, y G", "uuuu-DDD", "YYYY-ww-e", "EEEE dd MMMM uuuu", "yyMMdd QQQ", "u-M-W-E", "uuuu"},
        {" HH:mm:ss", "HHmmssSSS", " h:mm a", "'T'k:m:s.n", " A", "[ HH[:mm]]", " KK a", " ppH:mm", ""},
        {"", "", "X", "XXX", " xx", "Z", " O", " ZZZZ", "[XXXXX]"}};
    static final WeekFields WEEKS = WeekFields.of(DayOfWeek.SATURDAY, 3);
    static String line = "";

    public static void main(String[] args) {
        Collections.addAll(FIELDS, IsoFields.DAY_OF_QUARTER, IsoFields.QUARTER_OF_YEAR, IsoFields.WEEK_BASED_YEAR,
                IsoFields.WEEK_OF_WEEK_BASED_YEAR, WEEKS.dayOfWeek(), WEEKS.weekOfMonth(), WEEKS.weekOfYear(),
                WEEKS.weekBasedYear(), WEEKS.weekOfWeekBasedYear());
        Collections.addAll(UNITS, IsoFields.QUARTER_YEARS, IsoFields.WEEK_BASED_YEARS);
        for (int turn = 1; turn <= TURNS; turn++) {
            calculate();
            measure();
            write();
            if (turn % TURNS_PER_LINE > 0) continue;
            System.out.println(TURNS_PER_LINE == 1 ? line : line.hashCode());
            line = "";
        }
    }

    static void calculate() {
        int kind = RANDOM.nextInt(8);
        ZonedDateTime moment = moment();
        Temporal a = as(kind, moment);
        Temporal b = as(kind, RANDOM.nextBoolean() ? moment() : moment.plusMinutes(number() % 100_000));
        // A region's rules are known only for recent years, so it is not moved far.
        Temporal movable = a instanceof ZonedDateTime ? moment.withFixedOffsetZone() : a;
        TemporalField field = pick(FIELDS);
        TemporalUnit unit = pick(UNITS);
        long n = number();
        note(a + " " + b + " " + field + " " + unit + " " + n, () -> a.hashCode() + " " + ((Comparable<Object>) a).compareTo(b)
                + " " + a.isSupported(field) + " " + a.isSupported(unit) + " " + unit.getDuration() + " " + field.range());
        if (field instanceof ChronoField || a.isSupported(field)) {
            note("get", () -> a.getLong(field) + " " + a.range(field));
            note("int", () -> a.get(field));
            // JDK 17 turns anything into a LocalDate when this one field is set.
            if (field != WEEKS.weekBasedYear() || a instanceof LocalDate) note("with", () -> movable.with(field, n));
        }
        note("plus", () -> movable.plus(n, unit) + " " + movable.minus(n, unit));
        note("until", () -> a.until(b, unit));
        note("between", () -> Duration.between(a, b));
        Period period = Period.of(RANDOM.nextInt(2), RANDOM.nextInt(3) * 7 - 7, RANDOM.nextInt(3) * 20);
        note("period " + period, () -> a.plus(period) + " " + a.minus(period));
        DayOfWeek day = pick(List.of(DayOfWeek.values()));
        TemporalAdjuster adjuster = pick(List.of(TemporalAdjusters.next(day), TemporalAdjusters.previous(day),
                TemporalAdjusters.nextOrSame(day), TemporalAdjusters.previousOrSame(day), TemporalAdjusters.lastInMonth(day),
                TemporalAdjusters.dayOfWeekInMonth(RANDOM.nextInt(9) - 3, day), TemporalAdjusters.lastDayOfYear(),
                TemporalAdjusters.firstDayOfNextMonth(), day, Month.FEBRUARY, LocalTime.of(1, 30), MonthDay.of(2, 29)));
        if (a.isSupported(ChronoField.EPOCH_DAY)) note("adjust", () -> a.with(adjuster));
        note("truncate", () -> moment.truncatedTo(unit) + " " + moment.toInstant().truncatedTo(unit));
    }

    static void measure() {
        Duration a = Duration.ofSeconds(number(), RANDOM.nextInt(3) * 250_000_100L);
        Duration b = Duration.ofMillis(number());
        long n = number();
        TemporalUnit unit = pick(UNITS);
        note(a + " " + b + " " + n, () -> List.of(a.plus(b), a.minus(b), a.abs(), a.multipliedBy(n), a.dividedBy(n | 1),
                a.toMillis(), a.toMinutesPart(), a.toDays(), a.hashCode(), a.compareTo(b), Duration.parse(a.toString())));
        note("units " + unit, () -> a.plus(n, unit) + " " + a.truncatedTo(unit) + " " + a.toNanos());
        LocalDate from = LocalDate.ofEpochDay(number() % 1_000_000);
        Period period = from.until(from.plusDays(number() % 1000));
        note("period " + from, () -> period + " " + period.hashCode() + " " + from.getDayOfWeek() + " " + from.getDayOfYear());
    }

    static void write() {
        ZonedDateTime moment = moment();
        String pattern = RANDOM.nextInt(3) == 0 ? null : pick(List.of(PIECES[0])) + pick(List.of(PIECES[1])) + pick(List.of(PIECES[2]));
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder();
        boolean isLenient = RANDOM.nextInt(4) == 0;
        if (isLenient) builder.parseLenient();
        DateTimeFormatter format = pattern == null ? pick(List.of(FORMATS))
                : builder.appendPattern(pattern).toFormatter().withResolverStyle(pick(List.of(ResolverStyle.values())));
        Temporal part = as(RANDOM.nextInt(8), moment);
        note("format " + pattern + " " + format.getResolverStyle() + " " + isLenient + " " + part, () -> format.format(part));
        StringBuilder text = new StringBuilder(format.format(moment));
        // A region's name is left whole, and its year, since we know only some of each.
        boolean hasRegion = text.indexOf("[") >= 0;
        for (int damage = 0; damage < 3; damage++) {
            note("parse " + text, () -> format.parse(text, parsed -> parsed.query(TemporalQueries.localDate()) + " "
                    + parsed.query(TemporalQueries.localTime()) + " " + parsed.query(TemporalQueries.zone()) + " "
                    + (parsed.isSupported(ChronoField.INSTANT_SECONDS) ? Instant.from(parsed) : null)));
            int at = hasRegion ? 5 + RANDOM.nextInt(12) : RANDOM.nextInt(text.length());
            text.replace(at, at + (RANDOM.nextInt(5) == 0 ? 0 : 1), pick(List.of("0", "1", "2", "3", "6", "9", "", "-", "+", " ")));
        }
    }

    /** Often near the end of a month or a year, or a change of the clocks. */
    static ZonedDateTime moment() {
        LocalDate date = LocalDate.of(2000 + RANDOM.nextInt(30), pick(List.of(1, 3, 3, 4, 7, 11)), 1).plusDays(RANDOM.nextInt(20) - 7);
        LocalTime time = LocalTime.of(RANDOM.nextInt(RANDOM.nextBoolean() ? 4 : 24), RANDOM.nextInt(60),
                RANDOM.nextInt(3) * 29, pick(List.of(0, 0, 120_000_000, 999_999, 5_000)));
        return ZonedDateTime.of(date, time, ZoneId.of(pick(List.of(ZONES))));
    }

    static Temporal as(int kind, ZonedDateTime moment) {
        return List.<Temporal>of(moment, moment.toOffsetDateTime(), moment.toLocalDateTime(), moment.toLocalDate(),
                moment.toLocalTime(), moment.toInstant(), YearMonth.from(moment), Year.from(moment)).get(kind);
    }

    static long number() {
        return RANDOM.nextBoolean() ? RANDOM.nextInt(14) : RANDOM.nextInt() >> RANDOM.nextInt(32);
    }

    static <T> T pick(List<T> choices) {
        return choices.get(RANDOM.nextInt(choices.size()));
    }

    static void note(String what, Supplier<Object> result) {
        try {
            line += what + ": " + result.get() + "\n";
        } catch (DateTimeException | ArithmeticException e) {
            line += what + ": " + e + "\n";
        }
    }
}
