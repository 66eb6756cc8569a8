package java.util;

import java.io.Serializable;
import java.text.SimpleDateFormat;
import java.time.Instant;

public class Date implements Serializable, Cloneable, Comparable<Date> {

    private long time;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long time) {
        this.time = time;
    }

    public Date(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public Date(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(
            new GregorianCalendar(year + 1900, month, day, hour, minute, second).getTimeInMillis()
        );
    }

    public static Date from(Instant instant) {
        try {
            return new Date(instant.toEpochMilli());
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(getTime());
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    public boolean before(Date other) {
        return time < other.time;
    }

    public boolean after(Date other) {
        return time > other.time;
    }

    public int compareTo(Date other) {
        return Long.compare(time, other.time);
    }

    public boolean equals(Object other) {
        return other instanceof Date && ((Date) other).time == time;
    }

    public int hashCode() {
        return Long.hashCode(time);
    }

    public Object clone() {
        return new Date(time);
    }

    public String toString() {
        return new SimpleDateFormat("EEE MMM dd HH:mm:ss z y").format(this);
    }

    public String toLocaleString() {
        return java.text.DateFormat.getDateTimeInstance().format(this);
    }

    public int getYear() {
        return calendar().get(Calendar.YEAR) - 1900;
    }

    public int getMonth() {
        return calendar().get(Calendar.MONTH);
    }

    public int getDate() {
        return calendar().get(Calendar.DATE);
    }

    public int getDay() {
        return calendar().get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY;
    }

    public int getHours() {
        return calendar().get(Calendar.HOUR_OF_DAY);
    }

    public int getMinutes() {
        return calendar().get(Calendar.MINUTE);
    }

    public int getSeconds() {
        return calendar().get(Calendar.SECOND);
    }

    public int getTimezoneOffset() {
        return -TimeZone.getDefault().getOffset(time) / Days.MINUTE;
    }

    public void setYear(int year) {
        set(Calendar.YEAR, year + 1900);
    }

    public void setMonth(int month) {
        set(Calendar.MONTH, month);
    }

    public void setDate(int day) {
        set(Calendar.DATE, day);
    }

    public void setHours(int hours) {
        set(Calendar.HOUR_OF_DAY, hours);
    }

    public void setMinutes(int minutes) {
        set(Calendar.MINUTE, minutes);
    }

    public void setSeconds(int seconds) {
        set(Calendar.SECOND, seconds);
    }

    private Calendar calendar() {
        Calendar calendar = new GregorianCalendar();
        calendar.setTimeInMillis(time);
        return calendar;
    }

    private void set(int field, int value) {
        Calendar calendar = calendar();
        calendar.set(field, value);
        time = calendar.getTimeInMillis();
    }
}
