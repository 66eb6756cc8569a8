package java.time.temporal;

import java.time.Temporals;

public interface TemporalAccessor {
    boolean isSupported(TemporalField field);
    long getLong(TemporalField field);

    default ValueRange range(TemporalField field) {
        if (!(field instanceof ChronoField)) return field.rangeRefinedBy(this);
        if (!isSupported(field)) throw Temporals.unsupported(field);
        return field.range();
    }

    default int get(TemporalField field) {
        ValueRange range = range(field);
        if (!range.isIntValue()) throw Temporals.tooLargeForInt(field.toString());
        return range.checkValidIntValue(getLong(field), field);
    }

    default <R> R query(TemporalQuery<R> query) {
        return TemporalQueries.isBasic(query) ? null : query.queryFrom(this);
    }
}
