package java.time;

import static java.time.Temporals.NANOS_PER_DAY;
import static java.time.Temporals.NANOS_PER_SECOND;
import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.Objects;

public final class LocalTime
    implements Temporal, TemporalAdjuster, Comparable<LocalTime>, Serializable
{

    public static final LocalTime MIN = new LocalTime(0, 0);
    public static final LocalTime MAX = new LocalTime(86_399, 999_999_999);
    public static final LocalTime MIDNIGHT = MIN;
    public static final LocalTime NOON = new LocalTime(43_200, 0);

    private final int secondOfDay;
    private final int nano;

    private LocalTime(int secondOfDay, int nano) {
        this.secondOfDay = secondOfDay;
        this.nano = nano;
    }

    public static LocalTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static LocalTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static LocalTime now(Clock clock) {
        return ofInstant(clock.instant(), clock.getZone());
    }

    public static LocalTime of(int hour, int minute) {
        return of(hour, minute, 0, 0);
    }

    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        HOUR_OF_DAY.checkValidValue(hour);
        MINUTE_OF_HOUR.checkValidValue(minute);
        SECOND_OF_MINUTE.checkValidValue(second);
        return new LocalTime(
            3600 * hour + 60 * minute + second,
            NANO_OF_SECOND.checkValidIntValue(nano)
        );
    }

    public static LocalTime ofSecondOfDay(long second) {
        return new LocalTime(SECOND_OF_DAY.checkValidIntValue(second), 0);
    }

    public static LocalTime ofNanoOfDay(long nano) {
        NANO_OF_DAY.checkValidValue(nano);
        return new LocalTime((int) (nano / NANOS_PER_SECOND), (int) (nano % NANOS_PER_SECOND));
    }

    public static LocalTime ofInstant(Instant instant, ZoneId zone) {
        return LocalDateTime.ofInstant(instant, zone).toLocalTime();
    }

    public static LocalTime from(TemporalAccessor temporal) {
        return Temporals.obtain(LocalTime.class, temporal, TemporalQueries.localTime());
    }

    public static LocalTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_TIME);
    }

    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Temporals.parse(text, formatter, LocalTime::from);
    }

    public int getHour() {
        return secondOfDay / 3600;
    }

    public int getMinute() {
        return (secondOfDay / 60) % 60;
    }

    public int getSecond() {
        return secondOfDay % 60;
    }

    public int getNano() {
        return nano;
    }

    public int toSecondOfDay() {
        return secondOfDay;
    }

    public long toNanoOfDay() {
        return secondOfDay * NANOS_PER_SECOND + nano;
    }

    public long toEpochSecond(LocalDate date, ZoneOffset offset) {
        return atDate(date).toEpochSecond(offset);
    }

    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField
            ? field.isTimeBased()
            : Temporals.supportsOther(this, field);
    }

    public boolean isSupported(TemporalUnit unit) {
        return Temporals.supports(this, unit, NANOS, HALF_DAYS);
    }

    public int get(TemporalField field) {
        return Temporals.getInt(this, field);
    }

    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField) || !field.isTimeBased()) return Temporals.getOther(
            this,
            field
        );
        ChronoField own = (ChronoField) field;
        long value = (toNanoOfDay() % own.rangeUnit.nanos()) / own.baseUnit.nanos();
        // A clock's hours start from 1, and show the 0 as 12 or 24.
        return value < own.range().getMinimum() ? own.range().getMaximum() : value;
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, NANOS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(NANO_OF_DAY, toNanoOfDay());
    }

    public LocalTime with(TemporalAdjuster adjuster) {
        return (LocalTime) adjuster.adjustInto(this);
    }

    public LocalTime with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) return field.adjustInto(this, value);

        ChronoField own = (ChronoField) field;
        own.checkValidValue(value);
        if (!own.isTimeBased()) throw Temporals.unsupported(field);
        long unit = own.baseUnit.nanos();
        long within = toNanoOfDay() % own.rangeUnit.nanos();
        // A fraction of a second replaces the whole fraction.
        long finer = unit < NANOS_PER_SECOND ? 0 : within % unit;
        return ofNanoOfDay(
            toNanoOfDay() - within + ((value * unit) % own.rangeUnit.nanos()) + finer
        );
    }

    public LocalTime withHour(int hour) {
        return with(HOUR_OF_DAY, hour);
    }

    public LocalTime withMinute(int minute) {
        return with(MINUTE_OF_HOUR, minute);
    }

    public LocalTime withSecond(int second) {
        return with(SECOND_OF_MINUTE, second);
    }

    public LocalTime withNano(int nano) {
        return with(NANO_OF_SECOND, nano);
    }

    public LocalTime truncatedTo(TemporalUnit unit) {
        return ofNanoOfDay(toNanoOfDay() - (toNanoOfDay() % Temporals.truncation(unit)));
    }

    public LocalTime plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) return unit.addTo(this, amount);

        long nanos = Temporals.require(unit, NANOS, HALF_DAYS).nanos();
        return ofNanoOfDay(
            Math.floorMod(toNanoOfDay() + (amount % (NANOS_PER_DAY / nanos)) * nanos, NANOS_PER_DAY)
        );
    }

    public LocalTime plus(TemporalAmount amount) {
        return (LocalTime) amount.addTo(this);
    }

    public LocalTime minus(TemporalAmount amount) {
        return (LocalTime) amount.subtractFrom(this);
    }

    public LocalTime minus(long amount, TemporalUnit unit) {
        return Temporals.minus(this, amount, unit);
    }

    public LocalTime plusHours(long hours) {
        return plus(hours, HOURS);
    }

    public LocalTime plusMinutes(long minutes) {
        return plus(minutes, MINUTES);
    }

    public LocalTime plusSeconds(long seconds) {
        return plus(seconds, SECONDS);
    }

    public LocalTime plusNanos(long nanos) {
        return plus(nanos, NANOS);
    }

    public LocalTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public LocalTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public LocalTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public LocalTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalTime other = from(end);
        if (!(unit instanceof ChronoUnit)) return unit.between(this, other);

        return (
            (other.toNanoOfDay() - toNanoOfDay()) /
            Temporals.require(unit, NANOS, HALF_DAYS).nanos()
        );
    }

    public LocalDateTime atDate(LocalDate date) {
        return LocalDateTime.of(date, this);
    }

    public int compareTo(LocalTime other) {
        return Long.compare(toNanoOfDay(), other.toNanoOfDay());
    }

    public boolean isAfter(LocalTime other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(LocalTime other) {
        return compareTo(other) < 0;
    }

    public boolean equals(Object other) {
        return other instanceof LocalTime && compareTo((LocalTime) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(toNanoOfDay());
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public String toString() {
        StringBuilder text = IsoText.clock(
            new StringBuilder(),
            secondOfDay,
            getSecond() > 0 || nano > 0
        );
        return IsoText.fraction(text, nano, IsoText.digitsNeeded(nano, 3)).toString();
    }
}
