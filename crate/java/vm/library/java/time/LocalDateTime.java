package java.time;

import static java.time.Temporals.NANOS_PER_DAY;
import static java.time.Temporals.NANOS_PER_SECOND;
import static java.time.Temporals.SECONDS_PER_DAY;
import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.Objects;

public final class LocalDateTime
    implements Temporal, TemporalAdjuster, ChronoLocalDateTime<LocalDate>, Serializable
{

    public static final LocalDateTime MIN = new LocalDateTime(LocalDate.MIN, LocalTime.MIN);
    public static final LocalDateTime MAX = new LocalDateTime(LocalDate.MAX, LocalTime.MAX);

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static LocalDateTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static LocalDateTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static LocalDateTime now(Clock clock) {
        return ofInstant(clock.instant(), clock.getZone());
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0, 0);
    }

    public static LocalDateTime of(
        int year,
        Month month,
        int day,
        int hour,
        int minute,
        int second
    ) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(
        int year,
        Month month,
        int day,
        int hour,
        int minute,
        int second,
        int nano
    ) {
        return new LocalDateTime(
            LocalDate.of(year, month, day),
            LocalTime.of(hour, minute, second, nano)
        );
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int nano
    ) {
        return new LocalDateTime(
            LocalDate.of(year, month, day),
            LocalTime.of(hour, minute, second, nano)
        );
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(
            Objects.requireNonNull(date, "date"),
            Objects.requireNonNull(time, "time")
        );
    }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        return ofEpochSecond(
            instant.getEpochSecond(),
            instant.getNano(),
            zone.getRules().getOffset(instant)
        );
    }

    public static LocalDateTime ofEpochSecond(long second, int nano, ZoneOffset offset) {
        NANO_OF_SECOND.checkValidValue(nano);
        long local = second + offset.getTotalSeconds();
        return new LocalDateTime(
            LocalDate.ofEpochDay(Math.floorDiv(local, SECONDS_PER_DAY)),
            LocalTime.ofNanoOfDay(Math.floorMod(local, SECONDS_PER_DAY) * NANOS_PER_SECOND + nano)
        );
    }

    public static LocalDateTime from(TemporalAccessor temporal) {
        return Temporals.obtain(LocalDateTime.class, temporal, source ->
            new LocalDateTime(LocalDate.from(source), LocalTime.from(source))
        );
    }

    public static LocalDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Temporals.parse(text, formatter, LocalDateTime::from);
    }

    public LocalDate toLocalDate() {
        return date;
    }

    public LocalTime toLocalTime() {
        return time;
    }

    public int getYear() {
        return date.getYear();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public int getDayOfMonth() {
        return date.getDayOfMonth();
    }

    public int getDayOfYear() {
        return date.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return date.getDayOfWeek();
    }

    public int getHour() {
        return time.getHour();
    }

    public int getMinute() {
        return time.getMinute();
    }

    public int getSecond() {
        return time.getSecond();
    }

    public int getNano() {
        return time.getNano();
    }

    public long toEpochSecond(ZoneOffset offset) {
        return (
            date.toEpochDay() * SECONDS_PER_DAY + time.toSecondOfDay() - offset.getTotalSeconds()
        );
    }

    public Instant toInstant(ZoneOffset offset) {
        return Instant.ofEpochSecond(toEpochSecond(offset), getNano());
    }

    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField
            ? holderOf(field).isSupported(field)
            : Temporals.supportsOther(this, field);
    }

    public boolean isSupported(TemporalUnit unit) {
        return Temporals.supports(this, unit, NANOS, ERAS);
    }

    public ValueRange range(TemporalField field) {
        return field instanceof ChronoField
            ? holderOf(field).range(field)
            : field.rangeRefinedBy(this);
    }

    public int get(TemporalField field) {
        return Temporals.getInt(this, field);
    }

    public long getLong(TemporalField field) {
        return field instanceof ChronoField ? holderOf(field).getLong(field) : field.getFrom(this);
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, NANOS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return time.adjustInto(date.adjustInto(temporal));
    }

    public LocalDateTime with(TemporalAdjuster adjuster) {
        return (LocalDateTime) adjuster.adjustInto(this);
    }

    public LocalDateTime with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) return field.adjustInto(this, value);

        return field.isTimeBased()
            ? new LocalDateTime(date, time.with(field, value))
            : new LocalDateTime(date.with(field, value), time);
    }

    public LocalDateTime withYear(int year) {
        return with(YEAR, year);
    }

    public LocalDateTime withMonth(int month) {
        return with(MONTH_OF_YEAR, month);
    }

    public LocalDateTime withDayOfMonth(int day) {
        return with(DAY_OF_MONTH, day);
    }

    public LocalDateTime withDayOfYear(int day) {
        return with(DAY_OF_YEAR, day);
    }

    public LocalDateTime withHour(int hour) {
        return with(HOUR_OF_DAY, hour);
    }

    public LocalDateTime withMinute(int minute) {
        return with(MINUTE_OF_HOUR, minute);
    }

    public LocalDateTime withSecond(int second) {
        return with(SECOND_OF_MINUTE, second);
    }

    public LocalDateTime withNano(int nano) {
        return with(NANO_OF_SECOND, nano);
    }

    public LocalDateTime truncatedTo(TemporalUnit unit) {
        return new LocalDateTime(date, time.truncatedTo(unit));
    }

    public LocalDateTime plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) return unit.addTo(this, amount);

        if (!unit.isTimeBased()) return new LocalDateTime(date.plus(amount, unit), time);
        // JDK 17 counts each 256 half days as one day.
        if (unit == HALF_DAYS) return plusDays(amount / 256).plusHours((amount % 256) * 12);
        long nanos = ((ChronoUnit) unit).nanos();
        long perDay = NANOS_PER_DAY / nanos;
        long nanoOfDay = time.toNanoOfDay() + (amount % perDay) * nanos;
        return new LocalDateTime(
            date.plusDays(amount / perDay + Math.floorDiv(nanoOfDay, NANOS_PER_DAY)),
            LocalTime.ofNanoOfDay(Math.floorMod(nanoOfDay, NANOS_PER_DAY))
        );
    }

    public LocalDateTime plus(TemporalAmount amount) {
        return amount instanceof Period
            ? new LocalDateTime(date.plus(amount), time)
            : (LocalDateTime) amount.addTo(this);
    }

    public LocalDateTime minus(TemporalAmount amount) {
        return (LocalDateTime) amount.subtractFrom(this);
    }

    public LocalDateTime minus(long amount, TemporalUnit unit) {
        return Temporals.minus(this, amount, unit);
    }

    public LocalDateTime plusYears(long years) {
        return plus(years, YEARS);
    }

    public LocalDateTime plusMonths(long months) {
        return plus(months, MONTHS);
    }

    public LocalDateTime plusWeeks(long weeks) {
        return plus(weeks, WEEKS);
    }

    public LocalDateTime plusDays(long days) {
        return plus(days, DAYS);
    }

    public LocalDateTime plusHours(long hours) {
        return plus(hours, HOURS);
    }

    public LocalDateTime plusMinutes(long minutes) {
        return plus(minutes, MINUTES);
    }

    public LocalDateTime plusSeconds(long seconds) {
        return plus(seconds, SECONDS);
    }

    public LocalDateTime plusNanos(long nanos) {
        return plus(nanos, NANOS);
    }

    public LocalDateTime minusYears(long years) {
        return minus(years, YEARS);
    }

    public LocalDateTime minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public LocalDateTime minusWeeks(long weeks) {
        return minus(weeks, WEEKS);
    }

    public LocalDateTime minusDays(long days) {
        return minus(days, DAYS);
    }

    public LocalDateTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public LocalDateTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public LocalDateTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public LocalDateTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDateTime other = from(end);
        if (!(unit instanceof ChronoUnit)) return unit.between(this, other);

        long days = date.until(other.date, DAYS);
        long nanos = time.until(other.time, NANOS);
        // A last day that is not complete counts as time.
        int borrowed = Long.signum(days) == -Long.signum(nanos) ? Long.signum(days) : 0;
        if (!unit.isTimeBased()) return date.until(other.date.plusDays(-borrowed), unit);
        long length = ((ChronoUnit) unit).nanos();
        return Math.addExact(
            Math.multiplyExact(days - borrowed, NANOS_PER_DAY / length),
            (nanos + borrowed * NANOS_PER_DAY) / length
        );
    }

    public OffsetDateTime atOffset(ZoneOffset offset) {
        return OffsetDateTime.of(this, offset);
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.of(this, zone);
    }

    public int compareTo(ChronoLocalDateTime<?> other) {
        int sign = date.compareTo(other.toLocalDate());
        return sign != 0 ? sign : time.compareTo(other.toLocalTime());
    }

    public boolean isAfter(ChronoLocalDateTime<?> other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(ChronoLocalDateTime<?> other) {
        return compareTo(other) < 0;
    }

    public boolean isEqual(ChronoLocalDateTime<?> other) {
        return compareTo(other) == 0;
    }

    public boolean equals(Object other) {
        return other instanceof LocalDateTime && isEqual((LocalDateTime) other);
    }

    public int hashCode() {
        return date.hashCode() ^ time.hashCode();
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public String toString() {
        return date + "T" + time;
    }

    private Temporal holderOf(TemporalField field) {
        return field.isTimeBased() ? time : date;
    }
}
