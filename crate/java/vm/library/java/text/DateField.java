package java.text;

import java.util.*;
import shufflescope.CalendarNames;
import shufflescope.Unsupported;

/** A run of one letter in a pattern. */
final class DateField {

    private static final String LETTERS = "GyMdkHmsSEDFwWahKzZYuXL";
    /** Calendar's field for each letter. */
    private static final int[] FIELDS = {
        0,
        1,
        2,
        5,
        11,
        11,
        12,
        13,
        14,
        7,
        6,
        8,
        3,
        4,
        9,
        10,
        10,
        15,
        15,
        1,
        7,
        15,
        2,
    };

    final char letter;
    final int count;
    final int field;
    private final Locale locale;
    private String[] names;

    DateField(char letter, int count, Locale locale) {
        if (LETTERS.indexOf(letter) < 0) {
            throw new IllegalArgumentException("Illegal pattern character '" + letter + "'");
        }
        if (letter == 'X' && count > 3) throw new IllegalArgumentException(
            "invalid ISO 8601 format: length=" + count
        );
        this.letter = letter;
        this.count = count;
        this.locale = locale;
        field = FIELDS[LETTERS.indexOf(letter)];
    }

    boolean isNumeric() {
        return field == Calendar.MONTH ? count < 3 : "GEazZX".indexOf(letter) < 0;
    }

    /** The long names and then the short ones, each from the field's least value. */
    String[] names() {
        if (names != null) return names;
        CalendarNames kind = switch (letter) {
            case 'G' -> CalendarNames.ERAS;
            case 'a' -> CalendarNames.HALF_DAYS;
            case 'E' -> CalendarNames.WEEKDAYS;
            default -> CalendarNames.MONTHS;
        };
        List<String> all = new ArrayList<>();
        // java.text has no long names for eras.
        for (int width : new int[] {
            letter == 'G' ? CalendarNames.SHORT : CalendarNames.FULL,
            CalendarNames.SHORT,
        }) {
            List<String> ofWidth = Arrays.asList(kind.in(locale, width));
            // Calendar counts weekdays from Sunday.
            if (letter == 'E') Collections.rotate(ofWidth, 1);
            all.addAll(ofWidth);
        }
        return (names = all.toArray(new String[0]));
    }

    String format(Calendar calendar) {
        int value = letter == 'Y' ? calendar.getWeekYear() : calendar.get(field);
        if (field == Calendar.ZONE_OFFSET) return zone(calendar);
        if (!isNumeric()) return names()[
            value - calendar.getMinimum(field) + (count < 4 ? names().length / 2 : 0)
        ];
        if (field == Calendar.MONTH) value++;
        if (field == Calendar.YEAR && count == 2) value %= 100;
        if (letter == 'u') value--;
        if (value == 0) value = letter == 'k' ? 24 : letter == 'h' ? 12 : letter == 'u' ? 7 : 0;
        return padded(value, count);
    }

    private String zone(Calendar calendar) {
        int summer = calendar.get(Calendar.DST_OFFSET);
        if (letter == 'z' && count > 3) throw Unsupported.stop("the full name of a time zone");
        if (letter == 'z') return calendar.getTimeZone().names[summer == 0 ? 0 : 1];
        int minutes = (calendar.get(field) + summer) / Days.MINUTE;
        if (letter == 'X' && minutes == 0) return "Z";
        String hours = (minutes < 0 ? "-" : "+") + padded(Math.abs(minutes) / 60, 2);
        if (letter == 'X' && count == 1) return hours;
        return hours + (letter == 'X' && count == 3 ? ":" : "") + padded(Math.abs(minutes) % 60, 2);
    }

    private static String padded(int value, int width) {
        if (value < 0) return "-" + padded(-value, width);
        String digits = String.valueOf(value);
        return digits.length() >= width ? digits : "0".repeat(width - digits.length()) + digits;
    }
}
