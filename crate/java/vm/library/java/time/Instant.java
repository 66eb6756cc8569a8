package java.time;

import static java.time.Temporals.NANOS_PER_SECOND;
import static java.time.Temporals.SECONDS_PER_DAY;
import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;
import java.util.Days;

public final class Instant
    implements Temporal, TemporalAdjuster, Comparable<Instant>, Serializable
{

    public static final Instant EPOCH = new Instant(0, 0);
    public static final Instant MIN = new Instant(-31_557_014_167_219_200L, 0);
    public static final Instant MAX = new Instant(31_556_889_864_403_199L, 999_999_999);

    private final long seconds;
    private final int nano;

    private Instant(long seconds, int nano) {
        this.seconds = seconds;
        this.nano = nano;
    }

    public static Instant now() {
        return ofEpochMilli(System.currentTimeMillis());
    }

    public static Instant now(Clock clock) {
        return clock.instant();
    }

    public static Instant ofEpochSecond(long second) {
        return ofEpochSecond(second, 0);
    }

    public static Instant ofEpochSecond(long second, long nanos) {
        long seconds = Math.addExact(second, Math.floorDiv(nanos, NANOS_PER_SECOND));
        if (seconds < MIN.seconds || seconds > MAX.seconds) throw new DateTimeException(
            "Instant exceeds minimum or maximum instant"
        );
        return new Instant(seconds, (int) Math.floorMod(nanos, NANOS_PER_SECOND));
    }

    public static Instant ofEpochMilli(long milli) {
        return new Instant(Math.floorDiv(milli, 1000), Math.floorMod(milli, 1000) * 1_000_000);
    }

    public static Instant from(TemporalAccessor temporal) {
        return Temporals.obtain(Instant.class, temporal, source ->
            ofEpochSecond(source.getLong(INSTANT_SECONDS), source.get(NANO_OF_SECOND))
        );
    }

    public static Instant parse(CharSequence text) {
        return DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from);
    }

    public long getEpochSecond() {
        return seconds;
    }

    public int getNano() {
        return nano;
    }

    public long toEpochMilli() {
        // The least long is reached only from the second above it.
        int borrowed = seconds < 0 && nano > 0 ? 1 : 0;
        return Math.addExact(
            Math.multiplyExact(seconds + borrowed, 1000L),
            nano / 1_000_000 - 1000L * borrowed
        );
    }

    public boolean isSupported(TemporalField field) {
        return (
            field == INSTANT_SECONDS || isFraction(field) || Temporals.supportsOther(this, field)
        );
    }

    public boolean isSupported(TemporalUnit unit) {
        return Temporals.supports(this, unit, NANOS, DAYS);
    }

    public int get(TemporalField field) {
        if (field == INSTANT_SECONDS) throw Temporals.unsupported(field);
        return Temporals.getInt(this, field);
    }

    public long getLong(TemporalField field) {
        if (isFraction(field)) return nano / ((ChronoField) field).baseUnit.nanos();
        return field == INSTANT_SECONDS ? seconds : Temporals.getOther(this, field);
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, NANOS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(INSTANT_SECONDS, seconds).with(NANO_OF_SECOND, nano);
    }

    public Instant with(TemporalAdjuster adjuster) {
        return (Instant) adjuster.adjustInto(this);
    }

    public Instant with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) return field.adjustInto(this, value);

        ((ChronoField) field).checkValidValue(value);
        if (field == INSTANT_SECONDS) return ofEpochSecond(value, nano);
        if (!isFraction(field)) throw Temporals.unsupported(field);
        return ofEpochSecond(seconds, value * ((ChronoField) field).baseUnit.nanos());
    }

    public Instant truncatedTo(TemporalUnit unit) {
        return minusNanos(
            (Math.floorMod(seconds, SECONDS_PER_DAY) * NANOS_PER_SECOND + nano) %
                Temporals.truncation(unit)
        );
    }

    public Instant plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) return unit.addTo(this, amount);

        Duration added = Duration.of(amount, Temporals.require(unit, NANOS, DAYS));
        return ofEpochSecond(Math.addExact(seconds, added.getSeconds()), nano + added.getNano());
    }

    public Instant plus(TemporalAmount amount) {
        return (Instant) amount.addTo(this);
    }

    public Instant minus(TemporalAmount amount) {
        return (Instant) amount.subtractFrom(this);
    }

    public Instant minus(long amount, TemporalUnit unit) {
        return Temporals.minus(this, amount, unit);
    }

    public Instant plusSeconds(long seconds) {
        return plus(seconds, SECONDS);
    }

    public Instant plusMillis(long millis) {
        return plus(millis, MILLIS);
    }

    public Instant plusNanos(long nanos) {
        return plus(nanos, NANOS);
    }

    public Instant minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public Instant minusMillis(long millis) {
        return minus(millis, MILLIS);
    }

    public Instant minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    public long until(Temporal end, TemporalUnit unit) {
        Instant other = from(end);
        if (!(unit instanceof ChronoUnit)) return unit.between(this, other);

        long length = Temporals.require(unit, NANOS, DAYS).nanos();
        if (unit == MILLIS) return Math.subtractExact(other.toEpochMilli(), toEpochMilli());
        long whole = other.seconds - seconds;
        long nanos = other.nano - nano;
        if (length < NANOS_PER_SECOND) return (
            Math.addExact(Math.multiplyExact(whole, NANOS_PER_SECOND), nanos) / length
        );
        if (Long.signum(whole) == -Long.signum(nanos)) whole -= Long.signum(whole);
        return whole / (length / NANOS_PER_SECOND);
    }

    public OffsetDateTime atOffset(ZoneOffset offset) {
        return OffsetDateTime.ofInstant(this, offset);
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.ofInstant(this, zone);
    }

    public int compareTo(Instant other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nano - other.nano;
    }

    public boolean isAfter(Instant other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(Instant other) {
        return compareTo(other) < 0;
    }

    public boolean equals(Object other) {
        return other instanceof Instant && compareTo((Instant) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nano;
    }

    public String toString() {
        return appendTo(new StringBuilder(), IsoText.digitsNeeded(nano, 3)).toString();
    }

    /** It does not go through LocalDate, whose range is a year shorter at each end. */
    StringBuilder appendTo(StringBuilder text, int fractionDigits) {
        int[] date = Days.isoDateOf(Math.floorDiv(seconds, SECONDS_PER_DAY));
        IsoText.date(text, date[0], date[1] + 1, date[2]).append('T');
        IsoText.clock(text, (int) Math.floorMod(seconds, SECONDS_PER_DAY), true);
        return IsoText.fraction(text, nano, fractionDigits).append('Z');
    }

    private static boolean isFraction(TemporalField field) {
        return field == NANO_OF_SECOND || field == MICRO_OF_SECOND || field == MILLI_OF_SECOND;
    }
}
