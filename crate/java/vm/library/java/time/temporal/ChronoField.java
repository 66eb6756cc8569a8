package java.time.temporal;

import static java.time.temporal.ChronoUnit.*;

import java.time.Temporals;
import java.time.Year;

public enum ChronoField implements TemporalField {
    NANO_OF_SECOND(NANOS, SECONDS, ValueRange.of(0, 999_999_999)),
    NANO_OF_DAY(NANOS, DAYS, ValueRange.of(0, 86_399_999_999_999L)),
    MICRO_OF_SECOND(MICROS, SECONDS, ValueRange.of(0, 999_999)),
    MICRO_OF_DAY(MICROS, DAYS, ValueRange.of(0, 86_399_999_999L)),
    MILLI_OF_SECOND(MILLIS, SECONDS, ValueRange.of(0, 999)),
    MILLI_OF_DAY(MILLIS, DAYS, ValueRange.of(0, 86_399_999)),
    SECOND_OF_MINUTE(SECONDS, MINUTES, ValueRange.of(0, 59)),
    SECOND_OF_DAY(SECONDS, DAYS, ValueRange.of(0, 86_399)),
    MINUTE_OF_HOUR(MINUTES, HOURS, ValueRange.of(0, 59)),
    MINUTE_OF_DAY(MINUTES, DAYS, ValueRange.of(0, 1_439)),
    HOUR_OF_AMPM(HOURS, HALF_DAYS, ValueRange.of(0, 11)),
    CLOCK_HOUR_OF_AMPM(HOURS, HALF_DAYS, ValueRange.of(1, 12)),
    HOUR_OF_DAY(HOURS, DAYS, ValueRange.of(0, 23)),
    CLOCK_HOUR_OF_DAY(HOURS, DAYS, ValueRange.of(1, 24)),
    AMPM_OF_DAY(HALF_DAYS, DAYS, ValueRange.of(0, 1)),
    DAY_OF_WEEK(DAYS, WEEKS, ValueRange.of(1, 7)),
    ALIGNED_DAY_OF_WEEK_IN_MONTH(DAYS, WEEKS, ValueRange.of(1, 7)),
    ALIGNED_DAY_OF_WEEK_IN_YEAR(DAYS, WEEKS, ValueRange.of(1, 7)),
    DAY_OF_MONTH(DAYS, MONTHS, ValueRange.of(1, 28, 31)),
    DAY_OF_YEAR(DAYS, YEARS, ValueRange.of(1, 365, 366)),
    EPOCH_DAY(DAYS, FOREVER, ValueRange.of(-365_243_219_162L, 365_241_780_471L)),
    ALIGNED_WEEK_OF_MONTH(WEEKS, MONTHS, ValueRange.of(1, 4, 5)),
    ALIGNED_WEEK_OF_YEAR(WEEKS, YEARS, ValueRange.of(1, 53)),
    MONTH_OF_YEAR(MONTHS, YEARS, ValueRange.of(1, 12)),
    PROLEPTIC_MONTH(
        MONTHS,
        FOREVER,
        ValueRange.of(Year.MIN_VALUE * 12L, Year.MAX_VALUE * 12L + 11)
    ),
    YEAR_OF_ERA(YEARS, FOREVER, ValueRange.of(1, Year.MAX_VALUE, Year.MAX_VALUE + 1)),
    YEAR(YEARS, FOREVER, ValueRange.of(Year.MIN_VALUE, Year.MAX_VALUE)),
    ERA(ERAS, FOREVER, ValueRange.of(0, 1)),
    INSTANT_SECONDS(SECONDS, FOREVER, ValueRange.of(Long.MIN_VALUE, Long.MAX_VALUE)),
    OFFSET_SECONDS(SECONDS, FOREVER, ValueRange.of(-64_800, 64_800));

    final ChronoUnit baseUnit;
    final ChronoUnit rangeUnit;
    private final ValueRange range;

    ChronoField(ChronoUnit baseUnit, ChronoUnit rangeUnit, ValueRange range) {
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

    public boolean isDateBased() {
        return !isTimeBased() && ordinal() <= ERA.ordinal();
    }

    public boolean isTimeBased() {
        return ordinal() <= AMPM_OF_DAY.ordinal();
    }

    public long checkValidValue(long value) {
        return range.checkValidValue(value, this);
    }

    public int checkValidIntValue(long value) {
        return range.checkValidIntValue(value, this);
    }

    public boolean isSupportedBy(TemporalAccessor temporal) {
        return temporal.isSupported(this);
    }

    public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
        return temporal.range(this);
    }

    public long getFrom(TemporalAccessor temporal) {
        return temporal.getLong(this);
    }

    public <R extends Temporal> R adjustInto(R temporal, long value) {
        return (R) temporal.with(this, value);
    }

    public String toString() {
        return Temporals.camelCase(name().replace("AMPM", "AM_PM"));
    }
}
