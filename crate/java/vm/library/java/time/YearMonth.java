package java.time;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.format.*;
import java.time.temporal.*;
import java.util.Objects;

public final class YearMonth
    implements Temporal, TemporalAdjuster, Comparable<YearMonth>, Serializable
{

    /** Its first day, which does the arithmetic. */
    private final LocalDate start;

    private YearMonth(LocalDate start) {
        this.start = start;
    }

    public static YearMonth now() {
        return now(Clock.systemDefaultZone());
    }

    public static YearMonth now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static YearMonth now(Clock clock) {
        return from(LocalDate.now(clock));
    }

    public static YearMonth of(int year, Month month) {
        return of(year, month.getValue());
    }

    public static YearMonth of(int year, int month) {
        return new YearMonth(LocalDate.of(year, month, 1));
    }

    public static YearMonth from(TemporalAccessor temporal) {
        return Temporals.obtain(YearMonth.class, temporal, source ->
            of(source.get(YEAR), source.get(MONTH_OF_YEAR))
        );
    }

    public static YearMonth parse(CharSequence text) {
        return parse(
            text,
            new DateTimeFormatterBuilder()
                .appendValue(YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
                .appendLiteral('-')
                .appendValue(MONTH_OF_YEAR, 2)
                .toFormatter()
        );
    }

    public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) {
        return Temporals.parse(text, formatter, YearMonth::from);
    }

    public int getYear() {
        return start.getYear();
    }

    public int getMonthValue() {
        return start.getMonthValue();
    }

    public Month getMonth() {
        return start.getMonth();
    }

    public boolean isLeapYear() {
        return start.isLeapYear();
    }

    public int lengthOfMonth() {
        return start.lengthOfMonth();
    }

    public int lengthOfYear() {
        return start.lengthOfYear();
    }

    public boolean isValidDay(int day) {
        return day >= 1 && day <= lengthOfMonth();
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
        return Temporals.supports(this, unit, MONTHS, ERAS);
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, MONTHS);
    }

    public YearMonth with(TemporalAdjuster adjuster) {
        return (YearMonth) adjuster.adjustInto(this);
    }

    public YearMonth with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) return field.adjustInto(this, value);

        ((ChronoField) field).checkValidValue(value);
        if (!holds(field)) throw Temporals.unsupported(field);
        return new YearMonth(start.with(field, value));
    }

    public YearMonth plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) return unit.addTo(this, amount);
        return new YearMonth(start.plus(amount, Temporals.require(unit, MONTHS, ERAS)));
    }

    public YearMonth plus(TemporalAmount amount) {
        return (YearMonth) amount.addTo(this);
    }

    public YearMonth minus(TemporalAmount amount) {
        return (YearMonth) amount.subtractFrom(this);
    }

    public YearMonth minus(long amount, TemporalUnit unit) {
        return Temporals.minus(this, amount, unit);
    }

    public long until(Temporal end, TemporalUnit unit) {
        YearMonth other = from(end);
        if (!(unit instanceof ChronoUnit)) return unit.between(this, other);
        return start.until(other.start, Temporals.require(unit, MONTHS, ERAS));
    }

    public int compareTo(YearMonth other) {
        return start.compareTo(other.start);
    }

    public boolean isAfter(YearMonth other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(YearMonth other) {
        return compareTo(other) < 0;
    }

    public boolean equals(Object other) {
        return other instanceof YearMonth && compareTo((YearMonth) other) == 0;
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public YearMonth withYear(int year) {
        return with(YEAR, year);
    }

    public YearMonth withMonth(int month) {
        return with(MONTH_OF_YEAR, month);
    }

    public YearMonth plusYears(long years) {
        return plus(years, YEARS);
    }

    public YearMonth plusMonths(long months) {
        return plus(months, MONTHS);
    }

    public YearMonth minusYears(long years) {
        return minus(years, YEARS);
    }

    public YearMonth minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(PROLEPTIC_MONTH, getLong(PROLEPTIC_MONTH));
    }

    public LocalDate atDay(int day) {
        return start.withDayOfMonth(day);
    }

    public LocalDate atEndOfMonth() {
        return atDay(lengthOfMonth());
    }

    public int hashCode() {
        return getYear() ^ (getMonthValue() << 27);
    }

    public String toString() {
        return IsoText.padded(
            IsoText.padded(new StringBuilder(), getYear(), 4).append('-'),
            getMonthValue(),
            2
        ).toString();
    }

    private static boolean holds(TemporalField field) {
        return (
            field == YEAR ||
            field == MONTH_OF_YEAR ||
            field == PROLEPTIC_MONTH ||
            field == YEAR_OF_ERA ||
            field == ERA
        );
    }
}
