package java.time;

import static java.time.temporal.ChronoUnit.*;

import java.io.Serializable;
import java.time.format.DateTimeParseException;
import java.time.temporal.*;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Period implements TemporalAmount, Serializable {

    public static final Period ZERO = new Period(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) {
        return (years | months | days) == 0 ? ZERO : new Period(years, months, days);
    }

    public static Period ofYears(int years) {
        return of(years, 0, 0);
    }

    public static Period ofMonths(int months) {
        return of(0, months, 0);
    }

    public static Period ofWeeks(int weeks) {
        return of(0, 0, Math.multiplyExact(weeks, 7));
    }

    public static Period ofDays(int days) {
        return of(0, 0, days);
    }

    public static Period between(LocalDate start, LocalDate end) {
        return start.until(end);
    }

    public static Period from(TemporalAmount amount) {
        Period period = ZERO;
        for (TemporalUnit unit : amount.getUnits()) {
            if (unit == YEARS) period = period.plusYears(amount.get(unit));
            else if (unit == MONTHS) period = period.plusMonths(amount.get(unit));
            else if (unit == DAYS) period = period.plusDays(amount.get(unit));
            else throw new DateTimeException("Unit must be Years, Months or Days, but was " + unit);
        }
        return period;
    }

    public static Period parse(CharSequence text) {
        Matcher match = Syntax.PATTERN.matcher(Objects.requireNonNull(text, "text"));
        NumberFormatException cause = null;
        try {
            if (match.matches()) {
                Period period = of(number(match, 2), number(match, 3), number(match, 5)).plus(
                    ofWeeks(number(match, 4))
                );
                return match.group(1).equals("-") ? period.negated() : period;
            }
        } catch (NumberFormatException e) {
            cause = e;
        }
        throw new DateTimeParseException("Text cannot be parsed to a Period", text, 0, cause);
    }

    private static int number(Matcher match, int group) {
        return match.group(group) == null ? 0 : Integer.parseInt(match.group(group));
    }

    /** Apart, so that the pattern is compiled only if a program parses. */
    private static final class Syntax {

        static final Pattern PATTERN = Pattern.compile(
            "(?i)([-+]?)P(?!$)(?:#Y)?(?:#M)?(?:#W)?(?:#D)?".replace("#", "([-+]?\\d+)")
        );
    }

    public int getYears() {
        return years;
    }

    public int getMonths() {
        return months;
    }

    public int getDays() {
        return days;
    }

    public long toTotalMonths() {
        return 12L * years + months;
    }

    public long get(TemporalUnit unit) {
        if (!getUnits().contains(unit)) throw Temporals.unsupported(unit);
        return unit == YEARS ? years : unit == MONTHS ? months : days;
    }

    public List<TemporalUnit> getUnits() {
        return List.<TemporalUnit>of(YEARS, MONTHS, DAYS);
    }

    public boolean isZero() {
        return this == ZERO;
    }

    public boolean isNegative() {
        return (years | months | days) < 0;
    }

    public Period withYears(int years) {
        return of(years, months, days);
    }

    public Period withMonths(int months) {
        return of(years, months, days);
    }

    public Period withDays(int days) {
        return of(years, months, days);
    }

    public Period plus(TemporalAmount amount) {
        Period other = from(amount);
        return plusYears(other.years).plusMonths(other.months).plusDays(other.days);
    }

    public Period minus(TemporalAmount amount) {
        Period other = from(amount);
        return minusYears(other.years).minusMonths(other.months).minusDays(other.days);
    }

    public Period plusYears(long amount) {
        return withYears(Math.toIntExact(Math.addExact(years, amount)));
    }

    public Period plusMonths(long amount) {
        return withMonths(Math.toIntExact(Math.addExact(months, amount)));
    }

    public Period plusDays(long amount) {
        return withDays(Math.toIntExact(Math.addExact(days, amount)));
    }

    public Period minusYears(long amount) {
        return withYears(Math.toIntExact(Math.subtractExact(years, amount)));
    }

    public Period minusMonths(long amount) {
        return withMonths(Math.toIntExact(Math.subtractExact(months, amount)));
    }

    public Period minusDays(long amount) {
        return withDays(Math.toIntExact(Math.subtractExact(days, amount)));
    }

    public Period multipliedBy(int factor) {
        return of(
            Math.multiplyExact(years, factor),
            Math.multiplyExact(months, factor),
            Math.multiplyExact(days, factor)
        );
    }

    public Period negated() {
        return multipliedBy(-1);
    }

    public Period normalized() {
        return of(Math.toIntExact(toTotalMonths() / 12), (int) (toTotalMonths() % 12), days);
    }

    public Temporal addTo(Temporal temporal) {
        return move(temporal, 1);
    }

    public Temporal subtractFrom(Temporal temporal) {
        return move(temporal, -1);
    }

    /** Uses no unit that it does not need, since a Year has no months and an Instant has only days. */
    private Temporal move(Temporal temporal, long sign) {
        if (toTotalMonths() != 0) temporal =
            months == 0
                ? temporal.plus(sign * years, YEARS)
                : temporal.plus(sign * toTotalMonths(), MONTHS);
        return days == 0 ? temporal : temporal.plus(sign * days, DAYS);
    }

    public boolean equals(Object other) {
        if (!(other instanceof Period)) return false;
        Period that = (Period) other;
        return years == that.years && months == that.months && days == that.days;
    }

    public int hashCode() {
        return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16);
    }

    public String toString() {
        return isZero()
            ? "P0D"
            : "P" +
                  (years == 0 ? "" : years + "Y") +
                  (months == 0 ? "" : months + "M") +
                  (days == 0 ? "" : days + "D");
    }
}
