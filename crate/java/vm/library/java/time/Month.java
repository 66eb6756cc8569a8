package java.time;

import static java.time.temporal.ChronoField.MONTH_OF_YEAR;

import java.time.format.NamePart;
import java.time.format.TextStyle;
import java.time.temporal.*;
import java.util.Days;
import java.util.Locale;

public enum Month implements TemporalAccessor, TemporalAdjuster {
    JANUARY,
    FEBRUARY,
    MARCH,
    APRIL,
    MAY,
    JUNE,
    JULY,
    AUGUST,
    SEPTEMBER,
    OCTOBER,
    NOVEMBER,
    DECEMBER;

    private static final Month[] ALL = values();

    public static Month of(int value) {
        if (value < 1 || value > ALL.length) throw new DateTimeException(
            "Invalid value for MonthOfYear: " + value
        );
        return ALL[value - 1];
    }

    public static Month from(TemporalAccessor temporal) {
        return Temporals.obtain(Month.class, temporal, source -> of(source.get(MONTH_OF_YEAR)));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return NamePart.namesOf(MONTH_OF_YEAR, style, locale)[ordinal()];
    }

    public Month plus(long months) {
        return ALL[Math.floorMod(ordinal() + (months % ALL.length), ALL.length)];
    }

    public Month minus(long months) {
        return plus(-(months % ALL.length));
    }

    public boolean isSupported(TemporalField field) {
        return field == MONTH_OF_YEAR || Temporals.supportsOther(this, field);
    }

    public long getLong(TemporalField field) {
        return field == MONTH_OF_YEAR ? getValue() : Temporals.getOther(this, field);
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, ChronoUnit.MONTHS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(MONTH_OF_YEAR, getValue());
    }

    public int length(boolean isLeapYear) {
        return lengthOf(getValue(), isLeapYear);
    }

    public int minLength() {
        return length(false);
    }

    public int maxLength() {
        return length(true);
    }

    public int firstDayOfYear(boolean isLeapYear) {
        int year = isLeapYear ? 2000 : 2001;
        return (int) (Days.ofIso(year, ordinal(), 1) - Days.ofIso(year, 0, 0));
    }

    public Month firstMonthOfQuarter() {
        return ALL[(ordinal() / 3) * 3];
    }

    static int lengthOf(int month, boolean isLeapYear) {
        if (month == 2) return isLeapYear ? 29 : 28;
        return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }
}
