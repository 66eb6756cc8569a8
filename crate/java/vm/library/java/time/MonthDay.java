package java.time;

import static java.time.temporal.ChronoField.*;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.Objects;

public final class MonthDay
    implements TemporalAccessor, TemporalAdjuster, Comparable<MonthDay>, Serializable
{

    private final Month month;
    private final int day;

    private MonthDay(Month month, int day) {
        this.month = month;
        this.day = day;
    }

    public static MonthDay now() {
        return now(Clock.systemDefaultZone());
    }

    public static MonthDay now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static MonthDay now(Clock clock) {
        return from(LocalDate.now(clock));
    }

    public static MonthDay of(int month, int day) {
        return of(Month.of(month), day);
    }

    public static MonthDay of(Month month, int day) {
        if (DAY_OF_MONTH.checkValidValue(day) > month.maxLength()) throw new DateTimeException(
            "Illegal value for DayOfMonth field, value " + day + " is not valid for month " + month
        );
        return new MonthDay(month, day);
    }

    public static MonthDay from(TemporalAccessor temporal) {
        return Temporals.obtain(MonthDay.class, temporal, source ->
            of(source.get(MONTH_OF_YEAR), source.get(DAY_OF_MONTH))
        );
    }

    public static MonthDay parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ofPattern("--MM-dd"));
    }

    public static MonthDay parse(CharSequence text, DateTimeFormatter formatter) {
        return Temporals.parse(text, formatter, MonthDay::from);
    }

    public Month getMonth() {
        return month;
    }

    public int getMonthValue() {
        return month.getValue();
    }

    public int getDayOfMonth() {
        return day;
    }

    public boolean isValidYear(int year) {
        return day <= month.length(Year.isLeap(year));
    }

    public boolean isSupported(TemporalField field) {
        return (
            field == MONTH_OF_YEAR || field == DAY_OF_MONTH || Temporals.supportsOther(this, field)
        );
    }

    public ValueRange range(TemporalField field) {
        return field == DAY_OF_MONTH
            ? ValueRange.of(1, month.minLength(), month.maxLength())
            : TemporalAccessor.super.range(field);
    }

    public long getLong(TemporalField field) {
        return field == DAY_OF_MONTH ? day : month.getLong(field);
    }

    public MonthDay with(Month other) {
        return new MonthDay(other, Math.min(day, other.maxLength()));
    }

    public MonthDay withMonth(int other) {
        return with(Month.of(other));
    }

    public MonthDay withDayOfMonth(int other) {
        return of(month, other);
    }

    public Temporal adjustInto(Temporal temporal) {
        temporal = temporal.with(month);
        return temporal.with(
            DAY_OF_MONTH,
            Math.min(day, temporal.range(DAY_OF_MONTH).getMaximum())
        );
    }

    public LocalDate atYear(int year) {
        return LocalDate.clamped(YEAR.checkValidIntValue(year), month.getValue(), day);
    }

    public int compareTo(MonthDay other) {
        return month != other.month ? month.compareTo(other.month) : day - other.day;
    }

    public boolean isAfter(MonthDay other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(MonthDay other) {
        return compareTo(other) < 0;
    }

    public boolean equals(Object other) {
        return other instanceof MonthDay && compareTo((MonthDay) other) == 0;
    }

    public int hashCode() {
        return (month.getValue() << 6) + day;
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public String toString() {
        return IsoText.padded(
            IsoText.padded(new StringBuilder("--"), month.getValue(), 2).append('-'),
            day,
            2
        ).toString();
    }
}
