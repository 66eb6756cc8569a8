package java.time;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.format.*;
import java.time.temporal.*;
import java.util.Days;
import java.util.Objects;

public final class Year implements Temporal, TemporalAdjuster, Comparable<Year>, Serializable {

    public static final int MIN_VALUE = -999_999_999;
    public static final int MAX_VALUE = 999_999_999;

    /** Its first day, which does the arithmetic. */
    private final LocalDate start;

    private Year(LocalDate start) {
        this.start = start;
    }

    public static Year now() {
        return now(Clock.systemDefaultZone());
    }

    public static Year now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static Year now(Clock clock) {
        return from(LocalDate.now(clock));
    }

    public static Year of(int year) {
        return new Year(LocalDate.of(year, 1, 1));
    }

    public static Year from(TemporalAccessor temporal) {
        return Temporals.obtain(Year.class, temporal, source -> of(source.get(YEAR)));
    }

    public static Year parse(CharSequence text) {
        return parse(
            text,
            new DateTimeFormatterBuilder()
                .parseLenient()
                .appendValue(YEAR, 1, 10, SignStyle.NORMAL)
                .toFormatter()
        );
    }

    public static Year parse(CharSequence text, DateTimeFormatter formatter) {
        return Temporals.parse(text, formatter, Year::from);
    }

    public static boolean isLeap(long year) {
        return Days.isIsoLeap(year);
    }

    public int getValue() {
        return start.getYear();
    }

    public boolean isLeap() {
        return start.isLeapYear();
    }

    public int length() {
        return start.lengthOfYear();
    }

    public boolean isValidMonthDay(MonthDay day) {
        return day != null && day.isValidYear(getValue());
    }

    public int get(TemporalField field) {
        return range(field).checkValidIntValue(getLong(field), field);
    }

    public ValueRange range(TemporalField field) {
        return field == YEAR_OF_ERA ? start.range(field) : Temporal.super.range(field);
    }

    public long getLong(TemporalField field) {
        return holds(field) ? start.getLong(field) : Temporals.getOther(this, field);
    }

    public boolean isSupported(TemporalField field) {
        return holds(field) || Temporals.supportsOther(this, field);
    }

    public boolean isSupported(TemporalUnit unit) {
        return Temporals.supports(this, unit, YEARS, ERAS);
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, YEARS);
    }

    public Year with(TemporalAdjuster adjuster) {
        return (Year) adjuster.adjustInto(this);
    }

    public Year with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) return field.adjustInto(this, value);

        ((ChronoField) field).checkValidValue(value);
        if (!holds(field)) throw Temporals.unsupported(field);
        return new Year(start.with(field, value));
    }

    public Year plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) return unit.addTo(this, amount);
        return new Year(start.plus(amount, Temporals.require(unit, YEARS, ERAS)));
    }

    public Year plus(TemporalAmount amount) {
        return (Year) amount.addTo(this);
    }

    public Year minus(TemporalAmount amount) {
        return (Year) amount.subtractFrom(this);
    }

    public Year minus(long amount, TemporalUnit unit) {
        return Temporals.minus(this, amount, unit);
    }

    public long until(Temporal end, TemporalUnit unit) {
        Year other = from(end);
        if (!(unit instanceof ChronoUnit)) return unit.between(this, other);
        return start.until(other.start, Temporals.require(unit, YEARS, ERAS));
    }

    public int compareTo(Year other) {
        return start.compareTo(other.start);
    }

    public boolean isAfter(Year other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(Year other) {
        return compareTo(other) < 0;
    }

    public boolean equals(Object other) {
        return other instanceof Year && compareTo((Year) other) == 0;
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public Year plusYears(long years) {
        return plus(years, YEARS);
    }

    public Year minusYears(long years) {
        return minus(years, YEARS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(YEAR, getValue());
    }

    public LocalDate atDay(int day) {
        return LocalDate.ofYearDay(getValue(), day);
    }

    public YearMonth atMonth(Month month) {
        return YearMonth.of(getValue(), month);
    }

    public YearMonth atMonth(int month) {
        return YearMonth.of(getValue(), month);
    }

    public LocalDate atMonthDay(MonthDay day) {
        return day.atYear(getValue());
    }

    public int hashCode() {
        return getValue();
    }

    public String toString() {
        return Integer.toString(getValue());
    }

    private static boolean holds(TemporalField field) {
        return field == YEAR || field == YEAR_OF_ERA || field == ERA;
    }
}
