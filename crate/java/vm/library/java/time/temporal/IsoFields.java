package java.time.temporal;

import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.time.*;
import java.time.format.Parsed;
import java.time.format.ResolverStyle;

public final class IsoFields {

    public static final TemporalUnit WEEK_BASED_YEARS = Unit.WEEK_BASED_YEARS;
    public static final TemporalUnit QUARTER_YEARS = Unit.QUARTER_YEARS;
    public static final TemporalField DAY_OF_QUARTER = Field.DAY_OF_QUARTER;
    public static final TemporalField QUARTER_OF_YEAR = Field.QUARTER_OF_YEAR;
    public static final TemporalField WEEK_OF_WEEK_BASED_YEAR = Field.WEEK_OF_WEEK_BASED_YEAR;
    public static final TemporalField WEEK_BASED_YEAR = Field.WEEK_BASED_YEAR;

    private IsoFields() {}

    private enum Unit implements TemporalUnit {
        WEEK_BASED_YEARS,
        QUARTER_YEARS;

        public Duration getDuration() {
            return YEARS.getDuration().dividedBy(this == QUARTER_YEARS ? 4 : 1);
        }

        public boolean isDurationEstimated() {
            return true;
        }

        public boolean isDateBased() {
            return true;
        }

        public boolean isTimeBased() {
            return false;
        }

        public boolean isSupportedBy(Temporal temporal) {
            return temporal.isSupported(EPOCH_DAY);
        }

        public <R extends Temporal> R addTo(R temporal, long amount) {
            if (this == QUARTER_YEARS) return (R) temporal
                .plus(amount / 4, YEARS)
                .plus((amount % 4) * 3, MONTHS);
            return (R) temporal.with(
                WEEK_BASED_YEAR,
                Math.addExact(temporal.getLong(WEEK_BASED_YEAR), amount)
            );
        }

        public long between(Temporal start, Temporal end) {
            if (start.getClass() != end.getClass()) return start.until(end, this);
            return this == QUARTER_YEARS
                ? start.until(end, MONTHS) / 3
                : end.getLong(WEEK_BASED_YEAR) - start.getLong(WEEK_BASED_YEAR);
        }

        public String toString() {
            return Temporals.camelCase(name());
        }
    }

    private enum Field implements DerivedField {
        DAY_OF_QUARTER(DAYS, Unit.QUARTER_YEARS, ValueRange.of(1, 90, 92)),
        QUARTER_OF_YEAR(Unit.QUARTER_YEARS, YEARS, ValueRange.of(1, 4)),
        WEEK_OF_WEEK_BASED_YEAR(WEEKS, Unit.WEEK_BASED_YEARS, ValueRange.of(1, 52, 53)),
        WEEK_BASED_YEAR(Unit.WEEK_BASED_YEARS, FOREVER, YEAR.range());

        private final TemporalUnit baseUnit;
        private final TemporalUnit rangeUnit;
        private final ValueRange range;

        Field(TemporalUnit baseUnit, TemporalUnit rangeUnit, ValueRange range) {
            this.baseUnit = baseUnit;
            this.rangeUnit = rangeUnit;
            this.range = range;
        }

        public TemporalUnit getBaseUnit() {
            return baseUnit;
        }

        public TemporalUnit getRangeUnit() {
            return rangeUnit;
        }

        public ValueRange range() {
            return range;
        }

        public String toString() {
            return Temporals.camelCase(name());
        }

        public boolean isSupportedBy(TemporalAccessor temporal) {
            return temporal.isSupported(this == QUARTER_OF_YEAR ? MONTH_OF_YEAR : EPOCH_DAY);
        }

        public long getFrom(TemporalAccessor temporal) {
            if (this == QUARTER_OF_YEAR && isSupportedBy(temporal)) return (
                (temporal.getLong(MONTH_OF_YEAR) + 2) / 3
            );
            return of(dateOf(temporal));
        }

        public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
            return this == QUARTER_OF_YEAR && isSupportedBy(temporal)
                ? range
                : rangeAt(dateOf(temporal));
        }

        public long of(LocalDate date) {
            return switch (this) {
                case DAY_OF_QUARTER -> DAYS.between(startOfQuarter(date), date) + 1;
                case QUARTER_OF_YEAR -> getFrom(date);
                case WEEK_OF_WEEK_BASED_YEAR -> WeekFields.ISO.week.of(date);
                case WEEK_BASED_YEAR -> WeekFields.ISO.yearOf(date);
            };
        }

        public ValueRange rangeAt(LocalDate date) {
            if (this == WEEK_OF_WEEK_BASED_YEAR) return WeekFields.ISO.week.rangeAt(date);
            if (this != DAY_OF_QUARTER) return range;
            LocalDate start = startOfQuarter(date);
            return ValueRange.of(1, DAYS.between(start, start.plusMonths(3)));
        }

        public <R extends Temporal> R adjustInto(R temporal, long value) {
            long change = range.checkValidValue(value, this) - getFrom(temporal);
            return switch (this) {
                case DAY_OF_QUARTER -> (R) temporal.with(
                    DAY_OF_YEAR,
                    temporal.getLong(DAY_OF_YEAR) + change
                );
                case WEEK_BASED_YEAR -> WeekFields.ISO.year.adjustInto(temporal, value);
                case QUARTER_OF_YEAR -> (R) temporal.with(
                    MONTH_OF_YEAR,
                    temporal.getLong(MONTH_OF_YEAR) + 3 * change
                );
                case WEEK_OF_WEEK_BASED_YEAR -> (R) temporal.plus(change, WEEKS);
            };
        }

        public LocalDate resolve(Parsed parsed, ResolverStyle style) {
            if (this == DAY_OF_QUARTER && parsed.has(YEAR) && parsed.has(QUARTER_OF_YEAR)) {
                LocalDate newYear = LocalDate.of(
                    (int) parsed.take(YEAR, ResolverStyle.STRICT),
                    1,
                    1
                );
                return countFrom(
                    newYear.plus(parsed.take(QUARTER_OF_YEAR, style) - 1, QUARTER_YEARS),
                    parsed,
                    style
                );
            }
            if (
                this == WEEK_OF_WEEK_BASED_YEAR &&
                parsed.has(WEEK_BASED_YEAR) &&
                parsed.has(DAY_OF_WEEK)
            ) {
                LocalDate start = WeekFields.ISO.date(
                    parsed.take(WEEK_BASED_YEAR, ResolverStyle.STRICT),
                    1,
                    0
                );
                long days = parsed.take(DAY_OF_WEEK, style) - 1;
                return countFrom(start, parsed, style).plusDays(days);
            }
            return null;
        }

        private LocalDate countFrom(LocalDate start, Parsed parsed, ResolverStyle style) {
            if (style == ResolverStyle.STRICT) rangeAt(start).checkValidValue(
                parsed.value(this),
                this
            );
            return start.plus(parsed.take(this, style) - 1, baseUnit);
        }

        private static LocalDate startOfQuarter(LocalDate date) {
            return LocalDate.of(date.getYear(), date.getMonth().firstMonthOfQuarter(), 1);
        }
    }
}
