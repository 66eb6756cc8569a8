package java.time;

import static java.time.Temporals.NANOS_PER_SECOND;
import static java.time.Temporals.SECONDS_PER_DAY;
import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.format.DateTimeParseException;
import java.time.temporal.*;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {

    public static final Duration ZERO = new Duration(0, 0);

    /** Rounded down, so that the nanoseconds are never negative. */
    private final long seconds;
    private final int nano;

    private Duration(long seconds, int nano) {
        this.seconds = seconds;
        this.nano = nano;
    }

    public static Duration ofDays(long days) {
        return of(days, DAYS);
    }

    public static Duration ofHours(long hours) {
        return of(hours, HOURS);
    }

    public static Duration ofMinutes(long minutes) {
        return of(minutes, MINUTES);
    }

    public static Duration ofSeconds(long seconds) {
        return of(seconds, SECONDS);
    }

    public static Duration ofMillis(long millis) {
        return of(millis, MILLIS);
    }

    public static Duration ofNanos(long nanos) {
        return of(nanos, NANOS);
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        return new Duration(
            Math.addExact(seconds, Math.floorDiv(nanos, NANOS_PER_SECOND)),
            (int) Math.floorMod(nanos, NANOS_PER_SECOND)
        );
    }

    public static Duration of(long amount, TemporalUnit unit) {
        if (unit != DAYS && unit.isDurationEstimated()) throw new UnsupportedTemporalTypeException(
            "Unit must not have an estimated duration"
        );
        if (!(unit instanceof ChronoUnit)) return unit.getDuration().multipliedBy(amount);
        long length = ((ChronoUnit) unit).nanos();
        if (length >= NANOS_PER_SECOND) return new Duration(
            Math.multiplyExact(amount, length / NANOS_PER_SECOND),
            0
        );
        long perSecond = NANOS_PER_SECOND / length;
        return ofSeconds(amount / perSecond, (amount % perSecond) * length);
    }

    public static Duration from(TemporalAmount amount) {
        Duration sum = ZERO;
        for (TemporalUnit unit : amount.getUnits()) sum = sum.plus(amount.get(unit), unit);
        return sum;
    }

    public static Duration between(Temporal start, Temporal end) {
        long whole = start.until(end, SECONDS);
        if (Math.abs(whole) < Long.MAX_VALUE / NANOS_PER_SECOND - 1) return ofNanos(
            start.until(end, NANOS)
        );
        return ofSeconds(whole, start.plus(whole, SECONDS).until(end, NANOS));
    }

    public static Duration parse(CharSequence text) {
        Matcher match = Syntax.PATTERN.matcher(Objects.requireNonNull(text, "text"));
        if (!match.matches()) throw unreadable(text, "", null);
        Duration sum = ZERO;
        try {
            for (int i = 0; i < Syntax.UNITS.length; i++) sum = sum.plus(
                part(text, match.group(i + 2), Syntax.UNITS[i])
            );
            if (match.group(6) != null) {
                long nanos = Long.parseLong((match.group(6) + "000000000").substring(0, 9));
                sum = sum.plusNanos(match.group(5).startsWith("-") ? -nanos : nanos);
            }
            return match.group(1).equals("-") ? sum.negated() : sum;
        } catch (ArithmeticException e) {
            throw unreadable(text, ": overflow", e);
        }
    }

    private static Duration part(CharSequence text, String number, ChronoUnit unit) {
        try {
            return number == null ? ZERO : of(Long.parseLong(number), unit);
        } catch (NumberFormatException | ArithmeticException e) {
            throw unreadable(text, ": " + unit.name().toLowerCase(), e);
        }
    }

    private static DateTimeParseException unreadable(
        CharSequence text,
        String detail,
        Exception cause
    ) {
        return new DateTimeParseException(
            "Text cannot be parsed to a Duration" + detail,
            text,
            0,
            cause
        );
    }

    /** Apart, so that the pattern is compiled only if a program parses. */
    private static final class Syntax {

        static final ChronoUnit[] UNITS = { DAYS, HOURS, MINUTES, SECONDS };
        static final Pattern PATTERN = Pattern.compile(
            "(?i)([-+]?)P(?!$)(?:#D)?(?:T(?!$)(?:#H)?(?:#M)?(?:#(?:[.,](\\d{0,9}))?S)?)?".replace(
                "#",
                "([-+]?\\d+)"
            )
        );
    }

    public long getSeconds() {
        return seconds;
    }

    public int getNano() {
        return nano;
    }

    public long get(TemporalUnit unit) {
        if (unit != SECONDS && unit != NANOS) throw Temporals.unsupported(unit);
        return unit == SECONDS ? seconds : nano;
    }

    public List<TemporalUnit> getUnits() {
        return List.<TemporalUnit>of(SECONDS, NANOS);
    }

    public boolean isZero() {
        return seconds == 0 && nano == 0;
    }

    public boolean isNegative() {
        return seconds < 0;
    }

    public Duration withSeconds(long seconds) {
        return new Duration(seconds, nano);
    }

    public Duration withNanos(int nano) {
        return new Duration(seconds, ChronoField.NANO_OF_SECOND.checkValidIntValue(nano));
    }

    public Duration plus(Duration other) {
        return ofSeconds(Math.addExact(seconds, other.seconds), nano + other.nano);
    }

    public Duration plus(long amount, TemporalUnit unit) {
        return plus(of(amount, unit));
    }

    public Duration minus(Duration other) {
        return ofSeconds(Math.subtractExact(seconds, other.seconds), nano - other.nano);
    }

    public Duration minus(long amount, TemporalUnit unit) {
        return minus(of(amount, unit));
    }

    public Duration plusDays(long days) {
        return plus(days, DAYS);
    }

    public Duration plusHours(long hours) {
        return plus(hours, HOURS);
    }

    public Duration plusMinutes(long minutes) {
        return plus(minutes, MINUTES);
    }

    public Duration plusSeconds(long seconds) {
        return plus(seconds, SECONDS);
    }

    public Duration plusMillis(long millis) {
        return plus(millis, MILLIS);
    }

    public Duration plusNanos(long nanos) {
        return plus(nanos, NANOS);
    }

    public Duration minusDays(long days) {
        return minus(days, DAYS);
    }

    public Duration minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public Duration minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public Duration minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public Duration minusMillis(long millis) {
        return minus(millis, MILLIS);
    }

    public Duration minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    public Duration multipliedBy(long factor) {
        return ofBigNanos(toBigNanos().multiply(BigInteger.valueOf(factor)));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
        return ofBigNanos(toBigNanos().divide(BigInteger.valueOf(divisor)));
    }

    public long dividedBy(Duration divisor) {
        return new BigDecimal(toBigNanos())
            .divideToIntegralValue(new BigDecimal(divisor.toBigNanos()))
            .longValueExact();
    }

    public Duration negated() {
        return multipliedBy(-1);
    }

    public Duration abs() {
        return isNegative() ? negated() : this;
    }

    public Duration truncatedTo(TemporalUnit unit) {
        return minusNanos(
            ((seconds % SECONDS_PER_DAY) * NANOS_PER_SECOND + nano) % Temporals.truncation(unit)
        );
    }

    public Temporal addTo(Temporal temporal) {
        if (seconds != 0) temporal = temporal.plus(seconds, SECONDS);
        return nano == 0 ? temporal : temporal.plus(nano, NANOS);
    }

    public Temporal subtractFrom(Temporal temporal) {
        if (seconds != 0) temporal = temporal.minus(seconds, SECONDS);
        return nano == 0 ? temporal : temporal.minus(nano, NANOS);
    }

    public long toDays() {
        return seconds / SECONDS_PER_DAY;
    }

    public long toHours() {
        return seconds / 3600;
    }

    public long toMinutes() {
        return seconds / 60;
    }

    public long toSeconds() {
        return seconds;
    }

    public long toMillis() {
        return count(1_000_000);
    }

    public long toNanos() {
        return count(1);
    }

    public long toDaysPart() {
        return toDays();
    }

    public int toHoursPart() {
        return (int) (toHours() % 24);
    }

    public int toMinutesPart() {
        return (int) (toMinutes() % 60);
    }

    public int toSecondsPart() {
        return (int) (seconds % 60);
    }

    public int toMillisPart() {
        return nano / 1_000_000;
    }

    public int toNanosPart() {
        return nano;
    }

    public int compareTo(Duration other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nano - other.nano;
    }

    public boolean equals(Object other) {
        return other instanceof Duration && compareTo((Duration) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nano;
    }

    public String toString() {
        boolean hasNegativeFraction = seconds < 0 && nano > 0;
        long whole = hasNegativeFraction ? seconds + 1 : seconds;
        long fraction = hasNegativeFraction ? NANOS_PER_SECOND - nano : nano;
        StringBuilder text = new StringBuilder("PT");
        if (whole / 3600 != 0) text.append(whole / 3600).append('H');
        if ((whole / 60) % 60 != 0) text.append((whole / 60) % 60).append('M');
        if (whole % 60 == 0 && nano == 0 && whole != 0) return text.toString();
        text.append(hasNegativeFraction && whole % 60 == 0 ? "-" : "").append(whole % 60);
        return IsoText.fraction(text, fraction, IsoText.digitsNeeded(fraction, 1))
            .append('S')
            .toString();
    }

    /** In units of so many nanoseconds, rounded toward zero. */
    private long count(long length) {
        int borrowed = seconds < 0 ? 1 : 0;
        return Math.addExact(
            Math.multiplyExact(seconds + borrowed, NANOS_PER_SECOND / length),
            (nano - borrowed * NANOS_PER_SECOND) / length
        );
    }

    private BigInteger toBigNanos() {
        return BigInteger.valueOf(seconds)
            .multiply(BigInteger.valueOf(NANOS_PER_SECOND))
            .add(BigInteger.valueOf(nano));
    }

    private static Duration ofBigNanos(BigInteger nanos) {
        BigInteger[] parts = nanos.divideAndRemainder(BigInteger.valueOf(NANOS_PER_SECOND));
        if (parts[0].bitLength() > 63) throw new ArithmeticException(
            "Exceeds capacity of Duration: " + nanos
        );
        return ofSeconds(parts[0].longValue(), parts[1].longValue());
    }
}
