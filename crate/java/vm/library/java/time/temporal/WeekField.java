package java.time.temporal;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.MONTHS;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.*;

/** One of the five fields of a WeekFields. */
final class WeekField implements DerivedField {

    private final WeekFields weeks;
    private final String name;
    private final TemporalUnit baseUnit;
    private final TemporalUnit rangeUnit;
    private final ValueRange range;

    WeekField(
        WeekFields weeks,
        String name,
        TemporalUnit baseUnit,
        TemporalUnit rangeUnit,
        ValueRange range
    ) {
        this.weeks = weeks;
        this.name = name;
        this.baseUnit = baseUnit;
        this.rangeUnit = rangeUnit;
        this.range = range;
    }

    public TemporalUnit getBaseUnit() {
        return baseUnit;
    }

    public TemporalUnit getRangeUnit() {
        return rangeUnit;
    }

    public ValueRange range() {
        return range;
    }

    public String toString() {
        return name + "[" + weeks + "]";
    }

    public boolean isSupportedBy(TemporalAccessor temporal) {
        return temporal.isSupported(this == weeks.dayOfWeek ? DAY_OF_WEEK : EPOCH_DAY);
    }

    /** The JDK asks for the weekday first, so that is what it misses in a time of day. */
    public long getFrom(TemporalAccessor temporal) {
        DayOfWeek day = DayOfWeek.of(temporal.get(DAY_OF_WEEK));
        return this == weeks.dayOfWeek ? weeks.daysIntoWeek(day) + 1 : of(dateOf(temporal));
    }

    public long of(LocalDate date) {
        if (this == weeks.dayOfWeek) return getFrom(date);
        if (this == weeks.year) return weeks.yearOf(date);
        long start =
            this == weeks.week
                ? weeks.startOfYear(weeks.yearOf(date))
                : weeks.firstWeek(date.with(dayField(), 1).toEpochDay());
        return Math.floorDiv(date.toEpochDay() - start, 7) + 1;
    }

    public ValueRange rangeAt(LocalDate date) {
        if (this == weeks.dayOfWeek || this == weeks.year) return range;
        if (this == weeks.week) return ValueRange.of(1, weeks.weeksIn(weeks.yearOf(date)));
        return ValueRange.of(
            of(date.with(dayField(), 1)),
            of(date.with(dayField(), date.range(dayField()).getMaximum()))
        );
    }

    public <R extends Temporal> R adjustInto(R temporal, long value) {
        range.checkValidValue(value, this);
        if (this != weeks.year) return (R) temporal.plus(value - getFrom(temporal), baseUnit);
        LocalDate date = dateOf(temporal);
        long week = Math.min(weeks.week.of(date), weeks.weeksIn(value));
        return (R) temporal.with(weeks.date(value, week, weeks.daysIntoWeek(date.getDayOfWeek())));
    }

    public LocalDate resolve(Parsed parsed, ResolverStyle style) {
        if (this == weeks.dayOfWeek) {
            parsed.put(
                DAY_OF_WEEK,
                weeks
                    .getFirstDayOfWeek()
                    .plus(range.checkValidValue(parsed.take(this), this) - 1)
                    .getValue()
            );
            return null;
        }
        if (!parsed.has(DAY_OF_WEEK)) return null;
        int daysIntoWeek = weeks.daysIntoWeek(
            DayOfWeek.of(DAY_OF_WEEK.checkValidIntValue(parsed.value(DAY_OF_WEEK)))
        );
        LocalDate date =
            this == weeks.week || this == weeks.year
                ? inWeekBasedYear(parsed, style, daysIntoWeek)
                : inMonthOrYear(parsed, style, daysIntoWeek);
        if (date != null) parsed.take(DAY_OF_WEEK);
        return date;
    }

    private LocalDate inWeekBasedYear(Parsed parsed, ResolverStyle style, int daysIntoWeek) {
        if (parsed.has(YEAR) || !parsed.has(weeks.year) || !parsed.has(weeks.week)) return null;
        long year = parsed.take(weeks.year, ResolverStyle.STRICT);
        long week = parsed.take(weeks.week, style);
        return weeks.date(
            year,
            style == ResolverStyle.LENIENT ? week : Math.min(week, weeks.weeksIn(year)),
            daysIntoWeek
        );
    }

    private LocalDate inMonthOrYear(Parsed parsed, ResolverStyle style, int daysIntoWeek) {
        boolean inMonth = rangeUnit == MONTHS;
        if (!parsed.has(YEAR) || (inMonth && !parsed.has(MONTH_OF_YEAR))) return null;
        LocalDate start = LocalDate.of((int) parsed.take(YEAR, ResolverStyle.STRICT), 1, 1);
        if (inMonth) start = start.plusMonths(parsed.take(MONTH_OF_YEAR, style) - 1);
        LocalDate date = LocalDate.ofEpochDay(
            weeks.firstWeek(start.toEpochDay()) + daysIntoWeek
        ).plusWeeks(parsed.take(this, style) - 1);
        if (
            style == ResolverStyle.STRICT && !date.with(dayField(), 1).equals(start)
        ) throw Resolver.strayed(inMonth ? "month" : "year");
        return date;
    }

    private ChronoField dayField() {
        return rangeUnit == MONTHS ? DAY_OF_MONTH : DAY_OF_YEAR;
    }
}
