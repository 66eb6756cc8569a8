package java.time.format;

import java.time.*;
import java.time.temporal.*;
import java.util.*;

/** The fields that were read from a text. Resolver takes them out as it makes a date and a time of them. */
final class Parsed implements TemporalAccessor {

    private static final ChronoField[] FIELDS = ChronoField.values();

    /** By the ChronoField's ordinal, as are the bits of `present`. */
    private long[] values = new long[FIELDS.length];
    private int present;
    /** Weeks and quarters, or null. */
    private Map<TemporalField, Long> others;
    ZoneId zone;
    LocalDate date;
    LocalTime time;
    /** What a time such as 24:00 carries over, until there is a date to add it to. */
    int excessDays;
    boolean hasLeapSecond;

    Parsed copy() {
        Parsed copy = new Parsed();
        copy.values = values.clone();
        copy.present = present;
        copy.others = others == null ? null : new LinkedHashMap<>(others);
        copy.zone = zone;
        copy.hasLeapSecond = hasLeapSecond;
        return copy;
    }

    boolean has(TemporalField field) {
        return field instanceof ChronoField
            ? (present & (1 << ((ChronoField) field).ordinal())) != 0
            : others != null && others.containsKey(field);
    }

    long value(TemporalField field) {
        return field instanceof ChronoField
            ? values[((ChronoField) field).ordinal()]
            : others.get(field);
    }

    void put(TemporalField field, long value) {
        if (field instanceof ChronoField) {
            values[((ChronoField) field).ordinal()] = value;
            present |= 1 << ((ChronoField) field).ordinal();
            return;
        }
        if (others == null) others = new LinkedHashMap<>();
        others.put(field, value);
    }

    /** Removes a field. One that is missing gives 0. */
    long take(TemporalField field) {
        if (!has(field)) return 0;
        if (!(field instanceof ChronoField)) return others.remove(field);
        present ^= 1 << ((ChronoField) field).ordinal();
        return value(field);
    }

    /** Also checks its range, unless the style is lenient. */
    long take(TemporalField field, ResolverStyle style) {
        return style == ResolverStyle.LENIENT
            ? take(field)
            : field.range().checkValidValue(take(field), field);
    }

    /** A copy, so that fields can be taken out during a loop over them. */
    List<TemporalField> fields() {
        if (present == 0 && others == null) return Collections.emptyList();
        List<TemporalField> fields = new ArrayList<>();
        for (int rest = present; rest != 0; rest &= rest - 1) fields.add(
            FIELDS[Integer.numberOfTrailingZeros(rest)]
        );
        if (others != null) fields.addAll(others.keySet());
        return fields;
    }

    boolean hasOthers() {
        return others != null;
    }

    public boolean isSupported(TemporalField field) {
        return (
            has(field) ||
            (date != null && date.isSupported(field)) ||
            (time != null && time.isSupported(field)) ||
            Temporals.supportsOther(this, field)
        );
    }

    public long getLong(TemporalField field) {
        if (has(field)) return value(field);
        if (date != null && date.isSupported(field)) return date.getLong(field);
        if (time != null && time.isSupported(field)) return time.getLong(field);
        return Temporals.getOther(this, field);
    }

    public <R> R query(TemporalQuery<R> query) {
        if (query == TemporalQueries.localDate()) return (R) date;
        if (query == TemporalQueries.localTime()) return (R) time;
        if (
            query == TemporalQueries.offset() && has(ChronoField.OFFSET_SECONDS)
        ) return (R) ZoneOffset.ofTotalSeconds((int) value(ChronoField.OFFSET_SECONDS));
        if (query == TemporalQueries.offset() && zone instanceof ZoneOffset) return (R) zone;
        return TemporalQueries.answer(query, this, zone, null);
    }

    /** The JDK lists the fields in the order of their identity hashes, so any order is right. */
    public String toString() {
        StringJoiner fields = new StringJoiner(", ", "{", "},ISO");
        for (TemporalField field : fields()) fields.add(field + "=" + value(field));
        Object resolved =
            date == null ? (Object) time : time == null ? (Object) date : date.atTime(time);
        return (
            fields +
            (zone == null ? "" : "," + zone) +
            (resolved == null ? "" : " resolved to " + resolved)
        );
    }
}
