package java.time;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.chrono.ChronoZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Objects;

public final class ZonedDateTime implements Temporal, ChronoZonedDateTime<LocalDate>, Serializable {

    private final LocalDateTime local;
    private final ZoneOffset offset;
    private final ZoneId zone;

    private ZonedDateTime(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
        this.local = local;
        this.offset = offset;
        this.zone = zone;
    }

    public static ZonedDateTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static ZonedDateTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static ZonedDateTime now(Clock clock) {
        return ofInstant(clock.instant(), clock.getZone());
    }

    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) {
        return ofLocal(local, zone, null);
    }

    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) {
        return of(LocalDateTime.of(date, time), zone);
    }

    public static ZonedDateTime of(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int nano,
        ZoneId zone
    ) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    /** A time that the clocks skip moves on by the gap. One that they repeat is its first turn, unless the other is preferred. */
    public static ZonedDateTime ofLocal(LocalDateTime local, ZoneId zone, ZoneOffset preferred) {
        Objects.requireNonNull(local, "localDateTime");
        ZoneRules rules = Objects.requireNonNull(zone, "zone").getRules();
        List<ZoneOffset> valid = rules.getValidOffsets(local);
        if (valid.isEmpty()) return ofInstant(local, rules.getOffset(local), zone);
        return new ZonedDateTime(
            local,
            valid.size() > 1 && valid.get(1).equals(preferred) ? preferred : valid.get(0),
            zone
        );
    }

    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
        ZoneOffset offset = zone.getRules().getOffset(instant);
        return new ZonedDateTime(LocalDateTime.ofInstant(instant, offset), offset, zone);
    }

    public static ZonedDateTime ofInstant(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
        return ofInstant(local.toInstant(offset), zone);
    }

    public static ZonedDateTime ofStrict(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
        List<ZoneOffset> valid = zone.getRules().getValidOffsets(local);
        if (valid.contains(offset)) return new ZonedDateTime(local, offset, zone);
        throw new DateTimeException(
            valid.isEmpty()
                ? "LocalDateTime '" +
                      local +
                      "' does not exist in zone '" +
                      zone +
                      "' due to a gap in the local time-line, typically caused by daylight savings"
                : "ZoneOffset '" +
                      offset +
                      "' is not valid for LocalDateTime '" +
                      local +
                      "' in zone '" +
                      zone +
                      "'"
        );
    }

    public static ZonedDateTime from(TemporalAccessor temporal) {
        return Temporals.obtain(ZonedDateTime.class, temporal, source -> {
            ZoneId zone = ZoneId.from(source);
            return source.isSupported(INSTANT_SECONDS)
                ? ofInstant(Instant.from(source), zone)
                : of(LocalDate.from(source), LocalTime.from(source), zone);
        });
    }

    public static ZonedDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME);
    }

    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Temporals.parse(text, formatter, ZonedDateTime::from);
    }

    public ZoneId getZone() {
        return zone;
    }

    public OffsetDateTime toOffsetDateTime() {
        return OffsetDateTime.of(local, offset);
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

    public boolean isAfter(ChronoZonedDateTime<?> other) {
        return toInstant().isAfter(other.toInstant());
    }

    public boolean isBefore(ChronoZonedDateTime<?> other) {
        return toInstant().isBefore(other.toInstant());
    }

    public boolean isEqual(ChronoZonedDateTime<?> other) {
        return toInstant().equals(other.toInstant());
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, zone, NANOS);
    }

    public ZonedDateTime with(TemporalAdjuster adjuster) {
        if (adjuster instanceof Instant) return ofInstant((Instant) adjuster, zone);
        if (adjuster instanceof LocalDateTime) return moveTo((LocalDateTime) adjuster);
        if (adjuster instanceof OffsetDateTime) return (
            (OffsetDateTime) adjuster
        ).atZoneSimilarLocal(zone);
        return (ZonedDateTime) adjuster.adjustInto(this);
    }

    public ZonedDateTime with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) return field.adjustInto(this, value);

        if (field == INSTANT_SECONDS) return ofInstant(
            Instant.ofEpochSecond(value, getNano()),
            zone
        );
        if (field != OFFSET_SECONDS) return moveTo(local.with(field, value));
        ZoneOffset wanted = ZoneOffset.ofTotalSeconds(OFFSET_SECONDS.checkValidIntValue(value));
        return zone.getRules().isValidOffset(local, wanted)
            ? new ZonedDateTime(local, wanted, zone)
            : this;
    }

    public ZonedDateTime withYear(int year) {
        return with(YEAR, year);
    }

    public ZonedDateTime withMonth(int month) {
        return with(MONTH_OF_YEAR, month);
    }

    public ZonedDateTime withDayOfMonth(int day) {
        return with(DAY_OF_MONTH, day);
    }

    public ZonedDateTime withDayOfYear(int day) {
        return with(DAY_OF_YEAR, day);
    }

    public ZonedDateTime withHour(int hour) {
        return with(HOUR_OF_DAY, hour);
    }

    public ZonedDateTime withMinute(int minute) {
        return with(MINUTE_OF_HOUR, minute);
    }

    public ZonedDateTime withSecond(int second) {
        return with(SECOND_OF_MINUTE, second);
    }

    public ZonedDateTime withNano(int nano) {
        return with(NANO_OF_SECOND, nano);
    }

    public ZonedDateTime withEarlierOffsetAtOverlap() {
        return of(local, zone);
    }

    public ZonedDateTime withLaterOffsetAtOverlap() {
        List<ZoneOffset> valid = zone.getRules().getValidOffsets(local);
        return new ZonedDateTime(local, valid.get(valid.size() - 1), zone);
    }

    public ZonedDateTime withZoneSameLocal(ZoneId other) {
        return ofLocal(local, other, offset);
    }

    public ZonedDateTime withZoneSameInstant(ZoneId other) {
        return ofInstant(toInstant(), other);
    }

    public ZonedDateTime withFixedOffsetZone() {
        return new ZonedDateTime(local, offset, offset);
    }

    public ZonedDateTime truncatedTo(TemporalUnit unit) {
        return moveTo(local.truncatedTo(unit));
    }

    /** Days keep to the clock on the wall, and hours to the time that passes. */
    public ZonedDateTime plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) return unit.addTo(this, amount);

        return unit.isDateBased()
            ? moveTo(local.plus(amount, unit))
            : ofInstant(local.plus(amount, unit), offset, zone);
    }

    public ZonedDateTime plus(TemporalAmount amount) {
        return amount instanceof Period
            ? moveTo(local.plus(amount))
            : (ZonedDateTime) amount.addTo(this);
    }

    public ZonedDateTime minus(TemporalAmount amount) {
        return amount instanceof Period
            ? moveTo(local.minus(amount))
            : (ZonedDateTime) amount.subtractFrom(this);
    }

    public ZonedDateTime minus(long amount, TemporalUnit unit) {
        return Temporals.minus(this, amount, unit);
    }

    public ZonedDateTime plusYears(long years) {
        return plus(years, YEARS);
    }

    public ZonedDateTime plusMonths(long months) {
        return plus(months, MONTHS);
    }

    public ZonedDateTime plusWeeks(long weeks) {
        return plus(weeks, WEEKS);
    }

    public ZonedDateTime plusDays(long days) {
        return plus(days, DAYS);
    }

    public ZonedDateTime plusHours(long hours) {
        return plus(hours, HOURS);
    }

    public ZonedDateTime plusMinutes(long minutes) {
        return plus(minutes, MINUTES);
    }

    public ZonedDateTime plusSeconds(long seconds) {
        return plus(seconds, SECONDS);
    }

    public ZonedDateTime plusNanos(long nanos) {
        return plus(nanos, NANOS);
    }

    public ZonedDateTime minusYears(long years) {
        return minus(years, YEARS);
    }

    public ZonedDateTime minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public ZonedDateTime minusWeeks(long weeks) {
        return minus(weeks, WEEKS);
    }

    public ZonedDateTime minusDays(long days) {
        return minus(days, DAYS);
    }

    public ZonedDateTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public ZonedDateTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public ZonedDateTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public ZonedDateTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    public long until(Temporal end, TemporalUnit unit) {
        ZonedDateTime other = from(end);
        if (!(unit instanceof ChronoUnit)) return unit.between(this, other);

        return unit.isDateBased()
            ? local.until(other.withZoneSameInstant(zone).local, unit)
            : toOffsetDateTime().until(other.toOffsetDateTime(), unit);
    }

    public int compareTo(ChronoZonedDateTime<?> other) {
        int sign = toInstant().compareTo(other.toInstant());
        if (sign == 0) sign = local.compareTo(other.toLocalDateTime());
        return sign != 0 ? sign : zone.getId().compareTo(other.getZone().getId());
    }

    public boolean equals(Object other) {
        return other instanceof ZonedDateTime && compareTo((ZonedDateTime) other) == 0;
    }

    public int hashCode() {
        return local.hashCode() ^ offset.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3);
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public String toString() {
        return local.toString() + offset + (zone instanceof ZoneOffset ? "" : "[" + zone + "]");
    }

    private ZonedDateTime moveTo(LocalDateTime other) {
        return ofLocal(other, zone, offset);
    }
}
