package java.text;

import java.util.*;

public abstract class DateFormat extends Format {

    public static final int FULL = 0,
        LONG = 1,
        MEDIUM = 2,
        SHORT = 3,
        DEFAULT = MEDIUM;

    static final String[] DATES = { "EEEE, MMMM d, y", "MMMM d, y", "MMM d, y", "M/d/yy" };
    static final String[] TIMES = { "h:mm:ss a zzzz", "h:mm:ss a z", "h:mm:ss a", "h:mm a" };

    protected Calendar calendar;

    DateFormat() {}

    public static final DateFormat getInstance() {
        return getDateTimeInstance(SHORT, SHORT);
    }

    public static final DateFormat getDateInstance() {
        return getDateInstance(DEFAULT);
    }

    public static final DateFormat getTimeInstance() {
        return getTimeInstance(DEFAULT);
    }

    public static final DateFormat getDateTimeInstance() {
        return getDateTimeInstance(DEFAULT, DEFAULT);
    }

    public static final DateFormat getDateInstance(int style) {
        return new SimpleDateFormat(DATES[style]);
    }

    public static final DateFormat getTimeInstance(int style) {
        return new SimpleDateFormat(TIMES[style]);
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
        return new SimpleDateFormat(
            DATES[dateStyle] + joiner(dateStyle, timeStyle) + TIMES[timeStyle]
        );
    }

    static String joiner(int dateStyle, int timeStyle) {
        return Math.max(dateStyle, timeStyle) <= LONG ? " 'at' " : ", ";
    }

    public abstract Date parse(String text, ParsePosition position);

    abstract String formatCalendar();

    public Calendar getCalendar() {
        return calendar;
    }

    public void setCalendar(Calendar calendar) {
        this.calendar = calendar;
    }

    public TimeZone getTimeZone() {
        return calendar.getTimeZone();
    }

    public void setTimeZone(TimeZone zone) {
        calendar.setTimeZone(zone);
    }

    public boolean isLenient() {
        return calendar.isLenient();
    }

    public void setLenient(boolean isLenient) {
        calendar.setLenient(isLenient);
    }

    public Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public Object clone() {
        DateFormat copy = (DateFormat) super.clone();
        copy.calendar = (Calendar) calendar.clone();
        return copy;
    }

    public final String format(Date date) {
        calendar.setTime(date);
        return formatCalendar();
    }

    String formatObject(Object value) {
        if (value instanceof Number) return format(new Date(((Number) value).longValue()));
        if (value instanceof Date) return format((Date) value);
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public Date parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Date date = parse(text, position);
        if (position.getIndex() == 0) {
            throw new ParseException(
                "Unparseable date: \"" + text + "\"",
                position.getErrorIndex()
            );
        }
        return date;
    }
}
