package java.time;

import static java.time.temporal.ChronoField.DAY_OF_WEEK;

import java.time.format.NamePart;
import java.time.format.TextStyle;
import java.time.temporal.*;
import java.util.Locale;

public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
    MONDAY,
    TUESDAY,
    WEDNESDAY,
    THURSDAY,
    FRIDAY,
    SATURDAY,
    SUNDAY;

    private static final DayOfWeek[] ALL = values();

    public static DayOfWeek of(int value) {
        if (value < 1 || value > ALL.length) throw new DateTimeException(
            "Invalid value for DayOfWeek: " + value
        );
        return ALL[value - 1];
    }

    public static DayOfWeek from(TemporalAccessor temporal) {
        return Temporals.obtain(DayOfWeek.class, temporal, source -> of(source.get(DAY_OF_WEEK)));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return NamePart.namesOf(DAY_OF_WEEK, style, locale)[ordinal()];
    }

    public DayOfWeek plus(long days) {
        return ALL[Math.floorMod(ordinal() + (days % ALL.length), ALL.length)];
    }

    public DayOfWeek minus(long days) {
        return plus(-(days % ALL.length));
    }

    public boolean isSupported(TemporalField field) {
        return field == DAY_OF_WEEK || Temporals.supportsOther(this, field);
    }

    public long getLong(TemporalField field) {
        return field == DAY_OF_WEEK ? getValue() : Temporals.getOther(this, field);
    }

    public <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.answer(query, this, null, ChronoUnit.DAYS);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(DAY_OF_WEEK, getValue());
    }
}
