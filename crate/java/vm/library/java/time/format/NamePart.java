package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.*;
import shufflescope.CalendarNames;

/** A field as a word. A value that has no word is a number. */
final class NamePart implements Part {

    private final TemporalField field;
    private final TextStyle style;
    private final Part number;
    /** The program's own words, or else those of `locale`. */
    private Map<Long, String> names;
    private final boolean hasOwnNames;
    private Locale locale;

    NamePart(TemporalField field, TextStyle style, Map<Long, String> ownNames) {
        this.field = field;
        this.style = style;
        number = new NumberPart(any -> field, 1, 19, SignStyle.NORMAL);
        names = ownNames;
        hasOwnNames = ownNames != null;
    }

    /** From the field's least value on. In our locales a name is the same when it stands alone. */
    static String[] namesOf(TemporalField field, TextStyle style, Locale locale) {
        CalendarNames kind =
            field == MONTH_OF_YEAR
                ? CalendarNames.MONTHS
                : field == DAY_OF_WEEK
                  ? CalendarNames.WEEKDAYS
                  : field == AMPM_OF_DAY
                    ? CalendarNames.HALF_DAYS
                    : field == ERA
                      ? CalendarNames.ERAS
                      : field == IsoFields.QUARTER_OF_YEAR
                        ? CalendarNames.QUARTERS
                        : null;
        return kind == null ? new String[0] : kind.in(locale, style.ordinal() / 2);
    }

    public boolean print(Printing out) {
        if (out.skips(field)) return false;
        String name = namesIn(out.locale).get(out.temporal.getLong(field));
        if (name == null) return number.print(out);
        out.text.append(name);
        return true;
    }

    /** The longest name wins. A lenient parser takes a name of any style, or a number. */
    public int parse(Parsing in, int at) {
        Map.Entry<Long, String> best = longest(in, at, namesIn(in.locale), null);
        if (!in.isStrict && !hasOwnNames) {
            for (TextStyle other : TextStyle.values())
                best = longest(in, at, table(field, other, in.locale), best);
        }
        if (best != null) return in.found(field, best.getKey(), at, at + best.getValue().length());
        return in.isStrict && !names.isEmpty() ? ~at : number.parse(in, at);
    }

    private static Map.Entry<Long, String> longest(
        Parsing in,
        int at,
        Map<Long, String> names,
        Map.Entry<Long, String> best
    ) {
        for (Map.Entry<Long, String> entry : names.entrySet()) {
            if (
                in.has(at, entry.getValue()) &&
                (best == null || entry.getValue().length() >= best.getValue().length())
            ) best = entry;
        }
        return best;
    }

    private Map<Long, String> namesIn(Locale wanted) {
        if (!hasOwnNames && wanted != locale) {
            names = table(field, style, wanted);
            locale = wanted;
        }
        return names;
    }

    static Map<Long, String> table(TemporalField field, TextStyle style, Locale locale) {
        Map<Long, String> table = new LinkedHashMap<>();
        for (String name : namesOf(field, style, locale))
            table.put(field.range().getMinimum() + table.size(), name);
        return table;
    }
}
