package java.util;

import java.time.ZonedDateTime;
import shufflescope.Unsupported;

public class GregorianCalendar extends Calendar {

    public static final int BC = 0,
        AD = 1;

    public GregorianCalendar() {
        this(TimeZone.getDefault(), Locale.US);
    }

    public GregorianCalendar(TimeZone zone) {
        this(zone, Locale.US);
    }

    public GregorianCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        setTimeInMillis(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        super(TimeZone.getDefault(), Locale.US);
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) {
        return year < 1582 ? year % 4 == 0 : Days.isIsoLeap(year);
    }

    public ZonedDateTime toZonedDateTime() {
        return toInstant().atZone(getTimeZone().toZoneId());
    }

    /** The result has ISO's weeks. */
    public static GregorianCalendar from(ZonedDateTime moment) {
        if (moment.getYear() <= 1582) throw Unsupported.stop(
            "GregorianCalendar.from a date before 1583"
        );
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(moment.getZone()));
        calendar.setFirstDayOfWeek(MONDAY);
        calendar.setMinimalDaysInFirstWeek(4);
        calendar.setTimeInMillis(moment.toInstant().toEpochMilli());
        return calendar;
    }
}
