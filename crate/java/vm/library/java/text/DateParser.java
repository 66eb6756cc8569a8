package java.text;

import java.util.*;
import java.util.regex.*;
import shufflescope.Unsupported;

/** One call of SimpleDateFormat.parse. */
final class DateParser {

    private static final NumberFormat NUMBERS = new DecimalFormat("0");
    /** Whose abbreviations are read, besides those of the format's own zone. */
    private static final String ZONES =
        "UTC US/Pacific US/Mountain US/Central US/Eastern CET Asia/Tokyo";

    static {
        NUMBERS.setParseIntegerOnly(true);
    }

    private final SimpleDateFormat format;
    private final Calendar calendar;
    private final String text;
    private int at;
    private boolean hasWeekYear;
    /** Whether it has the two digits of the year in which the century starts, and so may lie at either end. */
    private boolean isYearAmbiguous;

    DateParser(SimpleDateFormat format, String text) {
        this.format = format;
        this.text = text;
        calendar = format.getCalendar();
    }

    Date parse(List<Object> parts, ParsePosition position) {
        at = position.getIndex();
        calendar.clear();
        try {
            for (int i = 0; i < parts.size(); i++) {
                Object next = i + 1 < parts.size() ? parts.get(i + 1) : null;
                boolean isRead =
                    parts.get(i) instanceof String
                        ? eat((String) parts.get(i))
                        : read(
                              (DateField) parts.get(i),
                              next instanceof DateField && ((DateField) next).isNumeric()
                          );
                if (!isRead) throw new IllegalArgumentException();
            }
            if (hasWeekYear) settleWeekYear();
            if (isYearAmbiguous && calendar.getTime().before(format.get2DigitYearStart())) {
                calendar.add(Calendar.YEAR, 100);
            }
            Date date = calendar.getTime();
            position.setIndex(at);
            return date;
        } catch (IllegalArgumentException e) {
            position.setErrorIndex(at);
            return null;
        }
    }

    /** This is why `YYYY-MM-dd` ignores its month and its day. */
    private void settleWeekYear() {
        int[] asked = calendar.values;
        calendar.setWeekDate(
            asked[Calendar.YEAR],
            calendar.isSet(Calendar.WEEK_OF_YEAR) ? asked[Calendar.WEEK_OF_YEAR] : 1,
            calendar.isSet(Calendar.DAY_OF_WEEK)
                ? asked[Calendar.DAY_OF_WEEK]
                : calendar.getFirstDayOfWeek()
        );
    }

    private boolean eat(String part) {
        boolean isThere = text.startsWith(part, at);
        if (isThere) at += part.length();
        return isThere;
    }

    /** A number that touches the next one takes only as many characters as its letters. */
    private boolean read(DateField field, boolean touchesNumber) {
        int start = at;
        int first = start;
        while (text.startsWith(" ", first) || text.startsWith("\t", first)) first++;
        if (first == text.length()) return false;
        if (field.field == Calendar.ZONE_OFFSET) {
            at = first;
            return readZone(field);
        }
        if (!field.isNumeric()) return readName(field);
        at = first;
        if (touchesNumber && start + field.count > text.length()) return false;
        int value = readNumber(touchesNumber ? start + field.count : text.length());
        if (at == first) return false;
        int wrapsAt = field.letter == 'k' ? 24 : field.letter == 'h' ? 12 : 0;
        if (wrapsAt > 0 && !calendar.isLenient() && (value < 1 || value > wrapsAt)) return false;
        if (value == wrapsAt) value = 0;
        if (field.field == Calendar.MONTH) value--;
        if (field.letter == 'u') value = value == 7 ? Calendar.SUNDAY : value + 1;
        if (field.field == Calendar.YEAR) {
            hasWeekYear = field.letter == 'Y';
            if (field.count <= 2 && at - first == 2 && value >= 0) value = inCentury(value);
        }
        calendar.set(field.field, value);
        return true;
    }

    /** Reads no further than `end`, and does not move if there is no number. */
    private int readNumber(int end) {
        int value = 0;
        int next = at;
        for (char c; next < end && (c = text.charAt(next)) >= '0' && c <= '9'; next++) {
            value = 10 * value + c - '0';
        }
        boolean mayGoOn = next < end && (text.charAt(next) == 'E' || text.charAt(next) > 0x7f);
        if (next > at && next - at < 10 && !mayGoOn) {
            at = next;
            return value;
        }
        // The JDK takes any number here, even one with a sign, an exponent or other digits.
        ParsePosition position = new ParsePosition(at);
        Number number = NUMBERS.parse(text.substring(0, end), position);
        if (number == null) return 0;
        at = position.getIndex();
        return number.intValue();
    }

    private int inCentury(int digits) {
        int first = format.get2DigitYearStart().getYear() + 1900;
        isYearAmbiguous = digits == first % 100;
        return first + Math.floorMod(digits - first, 100);
    }

    private boolean readName(DateField field) {
        String[] names = field.names();
        for (int i = 0; i < names.length; i++) {
            if (!text.regionMatches(true, at, names[i], 0, names[i].length())) continue;
            calendar.set(field.field, (i % (names.length / 2)) + calendar.getMinimum(field.field));
            at += names[i].length();
            return true;
        }
        return false;
    }

    private boolean readZone(DateField field) {
        String minutes = "([0-5]\\d)";
        if (field.letter == 'X' && field.count != 2) minutes =
            field.count == 1 ? "()" : ":" + minutes;
        Matcher offset = match("([+-])([01]\\d|2[0-3])" + minutes);
        if (offset == null && field.letter != 'X') offset = match(
            "(?i)GMT([+-])([01]?\\d|2[0-3]):([0-5]\\d)"
        );
        if (offset != null) {
            int size =
                Integer.parseInt(offset.group(2)) * 60 + Integer.parseInt("0" + offset.group(3));
            return setOffset(offset.group(1).equals("-") ? -size : size);
        }
        if (match(field.letter == 'X' ? "Z" : "(?i)GMT(?![+-])") != null) return setOffset(0);
        Matcher name = field.letter == 'X' ? null : match("(?!GMT)[A-Za-z]+");
        if (name == null) return false;
        for (String id : (calendar.getTimeZone().getID() + " " + ZONES).split(" ")) {
            TimeZone zone = TimeZone.getTimeZone(id);
            int summerHours = Arrays.asList(zone.names).indexOf(name.group());
            if (summerHours < 0) continue;
            // As in the JDK, the format keeps the zone that it has read.
            calendar.setTimeZone(zone);
            return setOffset(zone.getRawOffset() / Days.MINUTE + 60 * summerHours);
        }
        throw Unsupported.stop("the time zone " + name.group());
    }

    private Matcher match(String regex) {
        Matcher matcher = Pattern.compile(regex).matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) return null;
        at = matcher.end();
        return matcher;
    }

    private boolean setOffset(int minutes) {
        calendar.set(Calendar.ZONE_OFFSET, minutes * Days.MINUTE);
        calendar.set(Calendar.DST_OFFSET, 0);
        return true;
    }
}
