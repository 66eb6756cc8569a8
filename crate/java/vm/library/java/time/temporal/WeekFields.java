package java.time.temporal;

import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.*;

public final class WeekFields implements Serializable {

    /** Each definition has one instance, so its fields can be told apart by identity. */
    private static final WeekFields[] ALL = new WeekFields[7 * 7];

    public static final WeekFields ISO = of(DayOfWeek.MONDAY, 4);
    public static final WeekFields SUNDAY_START = of(DayOfWeek.SUNDAY, 1);
    public static final TemporalUnit WEEK_BASED_YEARS = IsoFields.WEEK_BASED_YEARS;

    private final DayOfWeek firstDay;
    private final int minimalDays;
    final WeekField dayOfWeek = new WeekField(this, "DayOfWeek", DAYS, WEEKS, ValueRange.of(1, 7));
    final WeekField weekOfMonth = new WeekField(
        this,
        "WeekOfMonth",
        WEEKS,
        MONTHS,
        ValueRange.of(0, 1, 4, 6)
    );
    final WeekField weekOfYear = new WeekField(
        this,
        "WeekOfYear",
        WEEKS,
        YEARS,
        ValueRange.of(0, 1, 52, 54)
    );
    final WeekField week = new WeekField(
        this,
        "WeekOfWeekBasedYear",
        WEEKS,
        IsoFields.WEEK_BASED_YEARS,
        ValueRange.of(1, 52, 53)
    );
    final WeekField year = new WeekField(
        this,
        "WeekBasedYear",
        IsoFields.WEEK_BASED_YEARS,
        FOREVER,
        ChronoField.YEAR.range()
    );

    private WeekFields(DayOfWeek firstDay, int minimalDays) {
        this.firstDay = firstDay;
        this.minimalDays = minimalDays;
    }

    public static WeekFields of(Locale locale) {
        return locale.hasIsoWeeks() ? ISO : SUNDAY_START;
    }

    public static WeekFields of(DayOfWeek firstDay, int minimalDays) {
        if (minimalDays < 1 || minimalDays > 7) throw new IllegalArgumentException(
            "Minimal number of days is invalid"
        );
        int index = 7 * firstDay.ordinal() + minimalDays - 1;
        if (ALL[index] == null) ALL[index] = new WeekFields(firstDay, minimalDays);
        return ALL[index];
    }

    public DayOfWeek getFirstDayOfWeek() {
        return firstDay;
    }

    public int getMinimalDaysInFirstWeek() {
        return minimalDays;
    }

    public TemporalField dayOfWeek() {
        return dayOfWeek;
    }

    public TemporalField weekOfMonth() {
        return weekOfMonth;
    }

    public TemporalField weekOfYear() {
        return weekOfYear;
    }

    public TemporalField weekOfWeekBasedYear() {
        return week;
    }

    public TemporalField weekBasedYear() {
        return year;
    }

    public boolean equals(Object other) {
        return other == this;
    }

    public int hashCode() {
        return 7 * firstDay.ordinal() + minimalDays;
    }

    public String toString() {
        return "WeekFields[" + firstDay + "," + minimalDays + "]";
    }

    /** Counts from 0. */
    int daysIntoWeek(DayOfWeek day) {
        return Math.floorMod(day.ordinal() - firstDay.ordinal(), 7);
    }

    /** The day on which week 1 begins, of the month or the year that begins on `start`. */
    long firstWeek(long start) {
        return Days.firstWeek(start, (firstDay.getValue() % 7) + Calendar.SUNDAY, minimalDays);
    }

    long startOfYear(long year) {
        return firstWeek(Days.ofIso(year, 0, 1));
    }

    int weeksIn(long year) {
        return (int) (startOfYear(year + 1) - startOfYear(year)) / 7;
    }

    int yearOf(LocalDate date) {
        long day = date.toEpochDay();
        int year = date.getYear();
        return day < startOfYear(year) ? year - 1 : day < startOfYear(year + 1) ? year : year + 1;
    }

    LocalDate date(long year, long week, long daysIntoWeek) {
        return LocalDate.ofEpochDay(startOfYear(year) + 7 * (week - 1) + daysIntoWeek);
    }
}
