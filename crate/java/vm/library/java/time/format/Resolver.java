package java.time.format;

import static java.time.format.ResolverStyle.*;
import static java.time.temporal.ChronoField.*;

import java.time.*;
import java.time.temporal.*;
import shufflescope.Unsupported;

/** Makes a date and a time of parsed fields, and checks that those which are left over agree with them. */
final class Resolver {

    /** The fields that count through a whole day, each with the two that it splits into. */
    private static final ChronoField[][] SPLITS = {
        { NANO_OF_DAY, SECOND_OF_DAY, NANO_OF_SECOND },
        { MICRO_OF_DAY, SECOND_OF_DAY, MICRO_OF_SECOND },
        { MILLI_OF_DAY, SECOND_OF_DAY, MILLI_OF_SECOND },
        { SECOND_OF_DAY, MINUTE_OF_DAY, SECOND_OF_MINUTE },
        { MINUTE_OF_DAY, HOUR_OF_DAY, MINUTE_OF_HOUR },
    };

    private final Parsed parsed;
    private final ResolverStyle style;

    Resolver(Parsed parsed, ResolverStyle style) {
        this.parsed = parsed;
        this.style = style;
    }

    Parsed resolve() {
        splitInstant();
        settle(date());
        gatherHour();
        for (ChronoField[] split : SPLITS) split(split[0], split[1], split[2]);
        gatherFraction();
        if (
            parsed.has(HOUR_OF_DAY) &&
            parsed.has(MINUTE_OF_HOUR) &&
            parsed.has(SECOND_OF_MINUTE) &&
            parsed.has(NANO_OF_SECOND)
        ) settleTime();
        if (parsed.hasOthers()) resolveDerived();
        if (parsed.time == null) completeTime();
        checkLeftovers();
        complete();
        return parsed;
    }

    static DateTimeException strayed(String period) {
        return new DateTimeException(
            "Strict mode rejected resolved date as it is in a different " + period
        );
    }

    private void splitInstant() {
        if (!parsed.has(INSTANT_SECONDS)) return;
        ZoneId zone = parsed.query(TemporalQueries.zone());
        if (zone == null) return;
        ZonedDateTime moment = Instant.ofEpochSecond(parsed.value(INSTANT_SECONDS)).atZone(zone);
        settle(moment.toLocalDate());
        derive(SECOND_OF_DAY, moment.toLocalTime().toSecondOfDay(), INSTANT_SECONDS);
    }

    // Dates

    private LocalDate date() {
        if (parsed.has(EPOCH_DAY)) return LocalDate.ofEpochDay(parsed.take(EPOCH_DAY));
        if (parsed.has(PROLEPTIC_MONTH)) {
            long months = parsed.take(PROLEPTIC_MONTH, style);
            derive(MONTH_OF_YEAR, Math.floorMod(months, 12) + 1, null);
            derive(YEAR, Math.floorDiv(months, 12), null);
        }
        gatherYear();
        if (!parsed.has(YEAR)) return null;
        if (parsed.has(MONTH_OF_YEAR) && parsed.has(DAY_OF_MONTH)) return byMonthAndDay();
        if (
            parsed.has(ALIGNED_WEEK_OF_MONTH) || parsed.has(ALIGNED_WEEK_OF_YEAR)
        ) throw Unsupported.stop("parsing a date from an aligned week");
        if (!parsed.has(DAY_OF_YEAR)) return null;
        int year = YEAR.checkValidIntValue(parsed.take(YEAR));
        long day = parsed.take(DAY_OF_YEAR, style);
        return style == LENIENT
            ? LocalDate.of(year, 1, 1).plusDays(day - 1)
            : LocalDate.ofYearDay(year, (int) day);
    }

    /** The strict style assumes no era, which is why `yyyy` gives it no date and `uuuu` does. */
    private void gatherYear() {
        if (!parsed.has(YEAR_OF_ERA)) {
            if (parsed.has(ERA)) ERA.checkValidValue(parsed.value(ERA));
            return;
        }
        long year = parsed.take(YEAR_OF_ERA, style);
        if (style == STRICT && !parsed.has(ERA) && !parsed.has(YEAR)) {
            parsed.put(YEAR_OF_ERA, year);
            return;
        }
        long era = parsed.has(ERA)
            ? parsed.take(ERA)
            : parsed.has(YEAR) && parsed.value(YEAR) <= 0
              ? 0
              : 1;
        if (era != 0 && era != 1) throw new DateTimeException("Invalid value for era: " + era);
        derive(YEAR, era == 1 ? year : 1 - year, null);
    }

    private LocalDate byMonthAndDay() {
        int year = YEAR.checkValidIntValue(parsed.take(YEAR));
        long month = parsed.take(MONTH_OF_YEAR, style);
        long day = parsed.take(DAY_OF_MONTH, style);
        return switch (style) {
            case STRICT -> LocalDate.of(year, (int) month, (int) day);
            case SMART -> LocalDate.clamped(year, (int) month, (int) day);
            case LENIENT -> LocalDate.of(year, 1, 1)
                .plusMonths(month - 1)
                .plusDays(day - 1);
        };
    }

    /** A numbered weekday must become DAY_OF_WEEK before a week can use it, so this goes twice. */
    private void resolveDerived() {
        for (int pass = 0; pass < 2; pass++) {
            for (TemporalField field : parsed.fields()) {
                if (field instanceof ChronoField || !parsed.has(field)) continue;
                if (!(field instanceof DerivedField)) throw Unsupported.stop(
                    "parsing a TemporalField of your own"
                );
                settle(((DerivedField) field).resolve(parsed, style));
            }
        }
    }

    private void settle(LocalDate date) {
        if (date == null) return;
        if (parsed.date != null && !parsed.date.equals(date)) throw new DateTimeException(
            "Conflict found: Fields resolved to two different dates: " + parsed.date + " " + date
        );
        parsed.date = date;
    }

    // Times

    private void gatherHour() {
        fromClock(CLOCK_HOUR_OF_DAY, HOUR_OF_DAY);
        fromClock(CLOCK_HOUR_OF_AMPM, HOUR_OF_AMPM);
        if (parsed.has(AMPM_OF_DAY) && parsed.has(HOUR_OF_AMPM)) derive(
            HOUR_OF_DAY,
            12 * parsed.take(AMPM_OF_DAY, style) + parsed.take(HOUR_OF_AMPM, style),
            AMPM_OF_DAY
        );
    }

    private void fromClock(ChronoField clock, ChronoField counted) {
        if (!parsed.has(clock)) return;
        long hour = parsed.take(
            clock,
            style == SMART && parsed.value(clock) == 0 ? LENIENT : style
        );
        derive(counted, hour == clock.range().getMaximum() ? 0 : hour, clock);
    }

    private void split(ChronoField whole, ChronoField coarse, ChronoField fine) {
        if (!parsed.has(whole)) return;
        long value = parsed.take(whole, style);
        long radix = fine.range().getMaximum() + 1;
        derive(coarse, value / radix, whole);
        derive(fine, value % radix, whole);
    }

    /** Leaves at most NANO_OF_SECOND, which a coarser fraction must agree with. */
    private void gatherFraction() {
        if (parsed.has(NANO_OF_SECOND) && style != LENIENT) NANO_OF_SECOND.checkValidValue(
            parsed.value(NANO_OF_SECOND)
        );
        gatherFraction(MICRO_OF_SECOND);
        gatherFraction(MILLI_OF_SECOND);
    }

    private void gatherFraction(ChronoField field) {
        if (!parsed.has(field)) return;
        long unit = field.baseUnit.nanos();
        boolean hasNanos = parsed.has(NANO_OF_SECOND);
        long finer = hasNanos ? parsed.value(NANO_OF_SECOND) % unit : 0;
        derive(
            NANO_OF_SECOND,
            parsed.take(field, hasNanos ? style : LENIENT) * unit + finer,
            field
        );
    }

    /** The smaller fields may be missing, but not one in the middle. A lone AM or PM stands for the middle of its half. */
    private void completeTime() {
        boolean hasMinute = parsed.has(MINUTE_OF_HOUR);
        boolean hasSecond = parsed.has(SECOND_OF_MINUTE);
        boolean hasNano = parsed.has(NANO_OF_SECOND);
        if (
            style != STRICT &&
            parsed.has(AMPM_OF_DAY) &&
            !(parsed.has(HOUR_OF_DAY) || hasMinute || hasSecond || hasNano)
        ) parsed.put(HOUR_OF_DAY, 12 * parsed.take(AMPM_OF_DAY, style) + 6);
        if (
            parsed.has(HOUR_OF_DAY) && (hasMinute || !hasSecond) && (hasSecond || !hasNano)
        ) settleTime();
    }

    private void settleTime() {
        long minute = parsed.take(MINUTE_OF_HOUR, style);
        long nano = parsed.take(NANO_OF_SECOND, style);
        boolean isEndOfDay =
            style == SMART &&
            parsed.value(HOUR_OF_DAY) == 24 &&
            minute == 0 &&
            nano == 0 &&
            (!parsed.has(SECOND_OF_MINUTE) || parsed.value(SECOND_OF_MINUTE) == 0);
        long hour = parsed.take(HOUR_OF_DAY, isEndOfDay ? LENIENT : style);
        long seconds = 3600 * hour + 60 * minute + parsed.take(SECOND_OF_MINUTE, style);
        long nanos = Math.addExact(Math.multiplyExact(seconds, Temporals.NANOS_PER_SECOND), nano);
        parsed.time = LocalTime.ofNanoOfDay(Math.floorMod(nanos, Temporals.NANOS_PER_DAY));
        parsed.excessDays = (int) Math.floorDiv(nanos, Temporals.NANOS_PER_DAY);
    }

    // Both

    /** `source` is named in a complaint, if it is not null. */
    private void derive(ChronoField field, long value, ChronoField source) {
        if (parsed.has(field) && parsed.value(field) != value) throw new DateTimeException(
            "Conflict found: " +
                field +
                " " +
                parsed.value(field) +
                " differs from " +
                field +
                " " +
                value +
                (source == null ? "" : " while resolving  " + source)
        );
        parsed.put(field, value);
    }

    private void checkLeftovers() {
        for (TemporalField field : parsed.fields()) {
            if (field.isTimeBased() && style != LENIENT) field
                .range()
                .checkValidValue(parsed.value(field), field);
            TemporalAccessor resolved = field.isTimeBased()
                ? (TemporalAccessor) parsed.time
                : parsed.date;
            if (resolved == null || !resolved.isSupported(field)) continue;
            long value = parsed.take(field);
            if (value != resolved.getLong(field)) throw new DateTimeException(
                "Conflict found: Field " +
                    field +
                    " " +
                    resolved.getLong(field) +
                    " differs from " +
                    field +
                    " " +
                    value +
                    " derived from " +
                    resolved
            );
        }
    }

    private void complete() {
        if (parsed.time == null) {
            if (!parsed.has(INSTANT_SECONDS) && !parsed.has(SECOND_OF_MINUTE)) return;
            long nano = parsed.take(NANO_OF_SECOND);
            parsed.put(NANO_OF_SECOND, nano);
            parsed.put(MICRO_OF_SECOND, nano / 1_000);
            parsed.put(MILLI_OF_SECOND, nano / 1_000_000);
        } else if (parsed.date != null) {
            parsed.date = parsed.date.plusDays(parsed.excessDays);
            parsed.excessDays = 0;
            ZoneId zone = parsed.has(OFFSET_SECONDS)
                ? ZoneOffset.ofTotalSeconds((int) parsed.value(OFFSET_SECONDS))
                : parsed.zone;
            if (zone != null && !parsed.has(INSTANT_SECONDS)) parsed.put(
                INSTANT_SECONDS,
                parsed.date.atTime(parsed.time).atZone(zone).toEpochSecond()
            );
        }
    }
}
