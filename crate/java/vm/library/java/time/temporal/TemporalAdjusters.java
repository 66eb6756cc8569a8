package java.time.temporal;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {

    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> adjuster) {
        return temporal -> temporal.with(adjuster.apply(LocalDate.from(temporal)));
    }

    public static TemporalAdjuster firstDayOfMonth() {
        return temporal -> temporal.with(DAY_OF_MONTH, 1);
    }

    public static TemporalAdjuster lastDayOfMonth() {
        return temporal -> last(temporal, DAY_OF_MONTH);
    }

    public static TemporalAdjuster firstDayOfNextMonth() {
        return temporal -> temporal.with(DAY_OF_MONTH, 1).plus(1, MONTHS);
    }

    public static TemporalAdjuster firstDayOfYear() {
        return temporal -> temporal.with(DAY_OF_YEAR, 1);
    }

    public static TemporalAdjuster lastDayOfYear() {
        return temporal -> last(temporal, DAY_OF_YEAR);
    }

    public static TemporalAdjuster firstDayOfNextYear() {
        return temporal -> temporal.with(DAY_OF_YEAR, 1).plus(1, YEARS);
    }

    public static TemporalAdjuster firstInMonth(DayOfWeek day) {
        return dayOfWeekInMonth(1, day);
    }

    public static TemporalAdjuster lastInMonth(DayOfWeek day) {
        return dayOfWeekInMonth(-1, day);
    }

    public static TemporalAdjuster dayOfWeekInMonth(int ordinal, DayOfWeek day) {
        if (ordinal < 0) return temporal ->
            seek(last(temporal, DAY_OF_MONTH), day, 7L * ordinal + 1);
        return temporal -> seek(temporal.with(DAY_OF_MONTH, 1), day, 7L * (ordinal - 1));
    }

    public static TemporalAdjuster next(DayOfWeek day) {
        return temporal -> seek(temporal, day, 1);
    }

    public static TemporalAdjuster nextOrSame(DayOfWeek day) {
        return temporal -> seek(temporal, day, 0);
    }

    public static TemporalAdjuster previous(DayOfWeek day) {
        return temporal -> seek(temporal, day, -7);
    }

    public static TemporalAdjuster previousOrSame(DayOfWeek day) {
        return temporal -> seek(temporal, day, -6);
    }

    private static Temporal last(Temporal temporal, ChronoField field) {
        return temporal.with(field, temporal.range(field).getMaximum());
    }

    /** Moves to that weekday among the seven days that begin `from` days ahead. */
    private static Temporal seek(Temporal temporal, DayOfWeek day, long from) {
        return temporal.plus(
            from + Math.floorMod(day.getValue() - temporal.get(DAY_OF_WEEK) - from, 7),
            DAYS
        );
    }
}
