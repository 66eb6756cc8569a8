package java.time;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.Days;
import java.util.Objects;
import java.util.stream.Stream;

public final class LocalDate implements Temporal, TemporalAdjuster, ChronoLocalDate, Serializable {

    public static final LocalDate MIN = new LocalDate(Year.MIN_VALUE, 1, 1);
    public static final LocalDate MAX = new LocalDate(Year.MAX_VALUE, 12, 31);
    public static final LocalDate EPOCH = new LocalDate(1970, 1, 1);

    private final int year;
    private final int month;
    private final int day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate now() {
        return now(Clock.systemDefaultZone());
    }

    public static LocalDate now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static LocalDate now(Clock clock) {
        return ofInstant(clock.instant(), clock.getZone());
    }

    public static LocalDate of(int year, Month month, int day) {
        return of(year, month.getValue(), day);
    }

    public static LocalDate of(int year, int month, int day) {
        YEAR.checkValidValue(year);
        MONTH_OF_YEAR.checkValidValue(month);
        DAY_OF_MONTH.checkValidValue(day);
        if (day <= Month.lengthOf(month, Year.isLeap(year))) return new LocalDate(year, month, day);
        if (day == 29) throw notInYear("February 29", year);
        throw new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
    }

    public static LocalDate ofYearDay(int year, int day) {
        YEAR.checkValidValue(year);
        if (DAY_OF_YEAR.checkValidValue(day) == 366 && !Year.isLeap(year)) throw notInYear(
            "DayOfYear 366",
            year
        );
        return ofEpochDay(Days.ofIso(year, 0, day));
    }

    private static DateTimeException notInYear(String date, int year) {
        return new DateTimeException(
            "Invalid date '" + date + "' as '" + year + "' is not a leap year"
        );
    }

    public static LocalDate ofEpochDay(long day) {
        int[] date = Days.isoDateOf(EPOCH_DAY.checkValidValue(day));
        return new LocalDate(date[0], date[1] + 1, date[2]);
    }

    public static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return LocalDateTime.ofInstant(instant, zone).toLocalDate();
    }

    /** A day beyond the month's end becomes its last. */
    static LocalDate clamped(int year, int month, int day) {
        return new LocalDate(year, month, Math.min(day, Month.lengthOf(month, Year.isLeap(year))));
    }

    public static LocalDate from(TemporalAccessor temporal) {
        return Temporals.obtain(LocalDate.class, temporal, TemporalQueries.localDate());
    }

    public static LocalDate parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
        return Temporals.parse(text, formatter, LocalDate::from);
    }

    public int getYear() {
        return year;
    }

    public int getMonthValue() {
        return month;
    }

    public Month getMonth() {
        return Month.of(month);
    }

    public int getDayOfMonth() {
        return day;
    }

    public int getDayOfYear() {
        return (int) (toEpochDay() - Days.ofIso(year, 0, 0));
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.THURSDAY.plus(toEpochDay());
    }

    public boolean isLeapYear() {
        return Year.isLeap(year);
    }

    public int lengthOfMonth() {
        return Month.lengthOf(month, isLeapYear());
    }

    public int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    public long toEpochDay() {
        return Days.ofIso(year, month - 1, day);
    }

    public long toEpochSecond(LocalTime time, ZoneOffset offset) {
        return atTime(time).toEpochSecond(offset);
    }

    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField
            ? field.isDateBased()
            : Temporals.supportsOther(this, field);
    }

    public boolean isSupported(TemporalUnit unit) {
        return Temporals.supports(this, unit, DAYS, ERAS);
    }

    public ValueRange range(TemporalField field) {
        if (field == DAY_OF_MONTH) return ValueRange.of(1, lengthOfMonth());
        if (field == DAY_OF_YEAR) return ValueRange.of(1, lengthOfYear());
        if (field == ALIGNED_WEEK_OF_MONTH) return ValueRange.of(1, (lengthOfMonth() + 6) / 7);
        if (field == YEAR_OF_ERA) return ValueRange.of(
            1,
            year > 0 ? Year.MAX_VALUE : Year.MAX_VALUE + 1
        );
        return ChronoLocalDate.super.range(field);
    }

    public int get(TemporalField field) {
        return Temporals.getInt(this, field);
    }

    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) return field.getFrom(this);
        return switch ((ChronoField) field) {
            case DAY_OF_WEEK -> getDayOfWeek().getValue();
            case ALIGNED_DAY_OF_WEEK_IN_MONTH -> ((day - 1) % 7) + 1;
            case ALIGNED_DAY_OF_WEEK_IN_YEAR -> ((getDayOfYear() - 1) % 7) + 1;
            case DAY_OF_MONTH -> day;
            case DAY_OF_YEAR -> getDayOfYear();
            case EPOCH_DAY -> toEpochDay();
            case ALIGNED_WEEK_OF_MONTH -> (day + 6) / 7;
            case ALIGNED_WEEK_OF_YEAR -> (getDayOfYear() + 6) / 7;
            case MONTH_OF_YEAR -> month;
            case PROLEPTIC_MONTH -> prolepticMonth();
            case YEAR_OF_ERA -> year > 0 ? year : 1 - year;
            case YEAR -> year;
            case ERA -> year > 0 ? 1 : 0;
            default -> throw Temporals.unsupported(field);
        };
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, DAYS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(EPOCH_DAY, toEpochDay());
    }

    public LocalDate with(TemporalAdjuster adjuster) {
        return (LocalDate) adjuster.adjustInto(this);
    }

    public LocalDate with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) return field.adjustInto(this, value);

        int checked = (int) ((ChronoField) field).checkValidValue(value);
        return switch ((ChronoField) field) {
            case DAY_OF_MONTH -> of(year, month, checked);
            case DAY_OF_YEAR -> ofYearDay(year, checked);
            case YEAR_OF_ERA -> withYear(year > 0 ? checked : 1 - checked);
            case ERA -> value == getLong(ERA) ? this : withYear(1 - year);
            default -> plus(value - getLong(field), field.getBaseUnit());
        };
    }

    public LocalDate withYear(int year) {
        return with(YEAR, year);
    }

    public LocalDate withMonth(int month) {
        return with(MONTH_OF_YEAR, month);
    }

    public LocalDate withDayOfMonth(int day) {
        return with(DAY_OF_MONTH, day);
    }

    public LocalDate withDayOfYear(int day) {
        return with(DAY_OF_YEAR, day);
    }

    public LocalDate plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) return unit.addTo(this, amount);

        return switch (Temporals.require(unit, DAYS, ERAS)) {
            case DAYS -> plusDays(amount);
            case WEEKS -> plusDays(Math.multiplyExact(amount, 7L));
            case MONTHS -> plusMonths(amount);
            case ERAS -> with(ERA, Math.addExact(getLong(ERA), amount));
            default -> plusYears(Math.multiplyExact(amount, ((ChronoUnit) unit).months() / 12));
        };
    }

    public LocalDate plus(TemporalAmount amount) {
        if (amount instanceof Period) return plusMonths(((Period) amount).toTotalMonths()).plusDays(
            ((Period) amount).getDays()
        );
        return (LocalDate) amount.addTo(this);
    }

    public LocalDate minus(TemporalAmount amount) {
        return (LocalDate) amount.subtractFrom(this);
    }

    public LocalDate minus(long amount, TemporalUnit unit) {
        return Temporals.minus(this, amount, unit);
    }

    public LocalDate plusYears(long years) {
        return clamped(YEAR.checkValidIntValue(year + years), month, day);
    }

    public LocalDate plusMonths(long months) {
        long sum = prolepticMonth() + months;
        return clamped(
            YEAR.checkValidIntValue(Math.floorDiv(sum, 12)),
            Math.floorMod(sum, 12) + 1,
            day
        );
    }

    public LocalDate plusDays(long days) {
        long sum = day + days;
        if (sum >= 1 && sum <= lengthOfMonth()) return new LocalDate(year, month, (int) sum);
        // As the JDK does, blame the year for a small step over the end of the calendar.
        if (year == Year.MAX_VALUE && month == 12 && sum > 0 && sum < 60) return plusYears(1);
        return ofEpochDay(Math.addExact(toEpochDay(), days));
    }

    public LocalDate plusWeeks(long weeks) {
        return plus(weeks, WEEKS);
    }

    public LocalDate minusYears(long years) {
        return minus(years, YEARS);
    }

    public LocalDate minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public LocalDate minusWeeks(long weeks) {
        return minus(weeks, WEEKS);
    }

    public LocalDate minusDays(long days) {
        return minus(days, DAYS);
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDate other = from(end);
        if (!(unit instanceof ChronoUnit)) return unit.between(this, other);

        return switch (Temporals.require(unit, DAYS, ERAS)) {
            case DAYS -> other.toEpochDay() - toEpochDay();
            case WEEKS -> (other.toEpochDay() - toEpochDay()) / 7;
            case ERAS -> other.getLong(ERA) - getLong(ERA);
            default -> monthsUntil(other) / ((ChronoUnit) unit).months();
        };
    }

    public Period until(ChronoLocalDate end) {
        LocalDate other = from(end);
        long months = monthsUntil(other);
        long days = other.day - day;
        if (months < other.prolepticMonth() - prolepticMonth()) days = plusMonths(months).until(
            other,
            DAYS
        );
        if (months > other.prolepticMonth() - prolepticMonth()) days -= other.lengthOfMonth();
        return Period.of(Math.toIntExact(months / 12), (int) (months % 12), (int) days);
    }

    public Stream<LocalDate> datesUntil(LocalDate end) {
        return datesUntil(end, Period.ofDays(1));
    }

    public Stream<LocalDate> datesUntil(LocalDate end, Period step) {
        if (step.isZero()) throw new IllegalArgumentException("step is zero");
        long months = step.toTotalMonths();
        long days = step.getDays();
        if (Long.signum(months) * Long.signum(days) < 0) throw new IllegalArgumentException(
            "period months and days are of opposite sign"
        );
        int direction = months > 0 || days > 0 ? 1 : -1;
        if (end.compareTo(this) * (long) direction < 0) throw new IllegalArgumentException(
            end + (direction > 0 ? " < " : " > ") + this
        );
        return Stream.iterate(0L, n -> n + 1)
            .map(n -> plusMonths(months * n).plusDays(days * n))
            .takeWhile(date -> end.compareTo(date) * (long) direction > 0);
    }

    public LocalDateTime atTime(LocalTime time) {
        return LocalDateTime.of(this, time);
    }

    public LocalDateTime atTime(int hour, int minute) {
        return atTime(hour, minute, 0, 0);
    }

    public LocalDateTime atTime(int hour, int minute, int second) {
        return atTime(hour, minute, second, 0);
    }

    public LocalDateTime atTime(int hour, int minute, int second, int nano) {
        return atTime(LocalTime.of(hour, minute, second, nano));
    }

    public LocalDateTime atStartOfDay() {
        return atTime(LocalTime.MIDNIGHT);
    }

    public ZonedDateTime atStartOfDay(ZoneId zone) {
        return atStartOfDay().atZone(zone);
    }

    public int compareTo(ChronoLocalDate date) {
        LocalDate other = (LocalDate) date;
        return year != other.year
            ? year - other.year
            : month != other.month
              ? month - other.month
              : day - other.day;
    }

    public boolean isAfter(ChronoLocalDate other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(ChronoLocalDate other) {
        return compareTo(other) < 0;
    }

    public boolean isEqual(ChronoLocalDate other) {
        return compareTo(other) == 0;
    }

    public boolean equals(Object other) {
        return other instanceof LocalDate && isEqual((LocalDate) other);
    }

    public int hashCode() {
        return (year & 0xFFFFF800) ^ ((year << 11) + (month << 6) + day);
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public String toString() {
        return IsoText.date(new StringBuilder(), year, month, day).toString();
    }

    private long prolepticMonth() {
        return 12L * year + month - 1;
    }

    /** Whole months. No month has 32 days, so the days count only as a fraction of one. */
    private long monthsUntil(LocalDate end) {
        return (32 * (end.prolepticMonth() - prolepticMonth()) + end.day - day) / 32;
    }
}
