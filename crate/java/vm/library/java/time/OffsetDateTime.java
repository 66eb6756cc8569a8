package java.time;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.Comparator;
import java.util.Objects;

public final class OffsetDateTime
    implements Temporal, TemporalAdjuster, Comparable<OffsetDateTime>, Serializable
{

    public static final OffsetDateTime MIN = new OffsetDateTime(LocalDateTime.MIN, ZoneOffset.MAX);
    public static final OffsetDateTime MAX = new OffsetDateTime(LocalDateTime.MAX, ZoneOffset.MIN);

    private final LocalDateTime local;
    private final ZoneOffset offset;

    private OffsetDateTime(LocalDateTime local, ZoneOffset offset) {
        this.local = Objects.requireNonNull(local, "dateTime");
        this.offset = Objects.requireNonNull(offset, "offset");
    }

    public static OffsetDateTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static OffsetDateTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static OffsetDateTime now(Clock clock) {
        return ofInstant(clock.instant(), clock.getZone());
    }

    public static OffsetDateTime of(LocalDateTime local, ZoneOffset offset) {
        return new OffsetDateTime(local, offset);
    }

    public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset offset) {
        return of(LocalDateTime.of(date, time), offset);
    }

    public static OffsetDateTime of(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int nano,
        ZoneOffset offset
    ) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
    }

    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) {
        ZoneOffset offset = zone.getRules().getOffset(instant);
        return of(LocalDateTime.ofInstant(instant, offset), offset);
    }

    public static OffsetDateTime from(TemporalAccessor temporal) {
        return Temporals.obtain(OffsetDateTime.class, temporal, source -> {
            ZoneOffset offset = ZoneOffset.from(source);
            return source.isSupported(EPOCH_DAY) && source.isSupported(NANO_OF_DAY)
                ? of(LocalDateTime.from(source), offset)
                : ofInstant(Instant.from(source), offset);
        });
    }

    public static OffsetDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME);
    }

    public static OffsetDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Temporals.parse(text, formatter, OffsetDateTime::from);
    }

    public static Comparator<OffsetDateTime> timeLineOrder() {
        return (a, b) ->
            a.offset.equals(b.offset)
                ? a.local.compareTo(b.local)
                : a.toInstant().compareTo(b.toInstant());
    }

    public LocalDateTime toLocalDateTime() {
        return local;
    }

    public LocalDate toLocalDate() {
        return local.toLocalDate();
    }

    public LocalTime toLocalTime() {
        return local.toLocalTime();
    }

    public ZoneOffset getOffset() {
        return offset;
    }

    public int getYear() {
        return local.getYear();
    }

    public int getMonthValue() {
        return local.getMonthValue();
    }

    public Month getMonth() {
        return local.getMonth();
    }

    public int getDayOfMonth() {
        return local.getDayOfMonth();
    }

    public int getDayOfYear() {
        return local.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return local.getDayOfWeek();
    }

    public int getHour() {
        return local.getHour();
    }

    public int getMinute() {
        return local.getMinute();
    }

    public int getSecond() {
        return local.getSecond();
    }

    public int getNano() {
        return local.getNano();
    }

    public long toEpochSecond() {
        return local.toEpochSecond(offset);
    }

    public Instant toInstant() {
        return local.toInstant(offset);
    }

    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField || Temporals.supportsOther(this, field);
    }

    public boolean isSupported(TemporalUnit unit) {
        return Temporals.supports(this, unit, NANOS, ERAS);
    }

    public ValueRange range(TemporalField field) {
        return field == INSTANT_SECONDS || field == OFFSET_SECONDS
            ? field.range()
            : local.range(field);
    }

    public int get(TemporalField field) {
        return Temporals.getInt(this, field);
    }

    public long getLong(TemporalField field) {
        if (field == INSTANT_SECONDS) return toEpochSecond();
        return field == OFFSET_SECONDS ? offset.getTotalSeconds() : local.getLong(field);
    }

    public boolean isAfter(OffsetDateTime other) {
        return toInstant().isAfter(other.toInstant());
    }

    public boolean isBefore(OffsetDateTime other) {
        return toInstant().isBefore(other.toInstant());
    }

    public boolean isEqual(OffsetDateTime other) {
        return toInstant().equals(other.toInstant());
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, NANOS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return offset.adjustInto(local.adjustInto(temporal));
    }

    public OffsetDateTime with(TemporalAdjuster adjuster) {
        return adjuster instanceof Instant
            ? ofInstant((Instant) adjuster, offset)
            : (OffsetDateTime) adjuster.adjustInto(this);
    }

    public OffsetDateTime with(TemporalField field, long value) {
        if (field == INSTANT_SECONDS) return ofInstant(
            Instant.ofEpochSecond(value, getNano()),
            offset
        );
        if (field == OFFSET_SECONDS) return of(
            local,
            ZoneOffset.ofTotalSeconds(OFFSET_SECONDS.checkValidIntValue(value))
        );
        return of(local.with(field, value), offset);
    }

    public OffsetDateTime withYear(int year) {
        return with(YEAR, year);
    }

    public OffsetDateTime withMonth(int month) {
        return with(MONTH_OF_YEAR, month);
    }

    public OffsetDateTime withDayOfMonth(int day) {
        return with(DAY_OF_MONTH, day);
    }

    public OffsetDateTime withDayOfYear(int day) {
        return with(DAY_OF_YEAR, day);
    }

    public OffsetDateTime withHour(int hour) {
        return with(HOUR_OF_DAY, hour);
    }

    public OffsetDateTime withMinute(int minute) {
        return with(MINUTE_OF_HOUR, minute);
    }

    public OffsetDateTime withSecond(int second) {
        return with(SECOND_OF_MINUTE, second);
    }

    public OffsetDateTime withNano(int nano) {
        return with(NANO_OF_SECOND, nano);
    }

    public OffsetDateTime withOffsetSameLocal(ZoneOffset other) {
        return of(local, other);
    }

    public OffsetDateTime withOffsetSameInstant(ZoneOffset other) {
        return of(local.plusSeconds(other.getTotalSeconds() - offset.getTotalSeconds()), other);
    }

    public OffsetDateTime truncatedTo(TemporalUnit unit) {
        return of(local.truncatedTo(unit), offset);
    }

    public OffsetDateTime plus(long amount, TemporalUnit unit) {
        return of(local.plus(amount, unit), offset);
    }

    public OffsetDateTime plus(TemporalAmount amount) {
        return (OffsetDateTime) amount.addTo(this);
    }

    public OffsetDateTime minus(TemporalAmount amount) {
        return (OffsetDateTime) amount.subtractFrom(this);
    }

    public OffsetDateTime minus(long amount, TemporalUnit unit) {
        return Temporals.minus(this, amount, unit);
    }

    public OffsetDateTime plusYears(long years) {
        return plus(years, YEARS);
    }

    public OffsetDateTime plusMonths(long months) {
        return plus(months, MONTHS);
    }

    public OffsetDateTime plusWeeks(long weeks) {
        return plus(weeks, WEEKS);
    }

    public OffsetDateTime plusDays(long days) {
        return plus(days, DAYS);
    }

    public OffsetDateTime plusHours(long hours) {
        return plus(hours, HOURS);
    }

    public OffsetDateTime plusMinutes(long minutes) {
        return plus(minutes, MINUTES);
    }

    public OffsetDateTime plusSeconds(long seconds) {
        return plus(seconds, SECONDS);
    }

    public OffsetDateTime plusNanos(long nanos) {
        return plus(nanos, NANOS);
    }

    public OffsetDateTime minusYears(long years) {
        return minus(years, YEARS);
    }

    public OffsetDateTime minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public OffsetDateTime minusWeeks(long weeks) {
        return minus(weeks, WEEKS);
    }

    public OffsetDateTime minusDays(long days) {
        return minus(days, DAYS);
    }

    public OffsetDateTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public OffsetDateTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public OffsetDateTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public OffsetDateTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    public long until(Temporal end, TemporalUnit unit) {
        return local.until(from(end).withOffsetSameInstant(offset).local, unit);
    }

    public ZonedDateTime atZoneSameInstant(ZoneId zone) {
        return ZonedDateTime.ofInstant(toInstant(), zone);
    }

    public ZonedDateTime atZoneSimilarLocal(ZoneId zone) {
        return ZonedDateTime.ofLocal(local, zone, offset);
    }

    public ZonedDateTime toZonedDateTime() {
        return ZonedDateTime.of(local, offset);
    }

    public int compareTo(OffsetDateTime other) {
        int sign = timeLineOrder().compare(this, other);
        return sign != 0 ? sign : local.compareTo(other.local);
    }

    public boolean equals(Object other) {
        return other instanceof OffsetDateTime && compareTo((OffsetDateTime) other) == 0;
    }

    public int hashCode() {
        return local.hashCode() ^ offset.hashCode();
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public String toString() {
        return local.toString() + offset;
    }
}
