package java.util;

/**
 * Days since 1970. Months count from 0, and 1 BC is the year 0. java.util's calendar is the Julian one until October
 * 1582, and java.time's ISO calendar is Gregorian throughout.
 */
final class Days {

    static final int MINUTE = 60_000;
    static final int HOUR = 60 * MINUTE;
    static final int DAY = 24 * HOUR;
    private static final long FIRST_GREGORIAN = -141_427;

    private static final long JULIAN_EPOCH = 719_470;

    /** The month and the day may be out of range. */
    static long of(long year, int month, long day) {
        long gregorian = ofIso(year, month, day);
        return gregorian >= FIRST_GREGORIAN ? gregorian : ofJulian(year, month, day);
    }

    static long ofIso(long year, int month, long day) {
        long y = year + Math.floorDiv(month - 2, 12);
        return ofJulian(year, month, day) + 2 - Math.floorDiv(y, 100) + Math.floorDiv(y, 400);
    }

    private static long ofJulian(long year, int month, long day) {
        // Years are counted from March, which puts the leap day last.
        long y = year + Math.floorDiv(month - 2, 12);
        long sinceMarch = (153 * Math.floorMod(month - 2, 12) + 2) / 5 + day - 1;
        return 365 * y + Math.floorDiv(y, 4) + sinceMarch - JULIAN_EPOCH;
    }

    /** The year, the month and the day. */
    static int[] dateOf(long day) {
        return day >= FIRST_GREGORIAN ? isoDateOf(day) : julianDateOf(day);
    }

    static int[] isoDateOf(long day) {
        long centuries = Math.floorDiv(4 * (day + JULIAN_EPOCH - 2) + 3, 146_097);
        return julianDateOf(day + centuries - Math.floorDiv(centuries, 4) - 2);
    }

    private static int[] julianDateOf(long day) {
        long julian = day + JULIAN_EPOCH;
        long year = Math.floorDiv(4 * julian + 3, 1461);
        int sinceMarch = (int) (julian - Math.floorDiv(1461 * year, 4));
        int month = (5 * sinceMarch + 2) / 153;
        return new int[] {
            (int) year + month / 10,
            (month + 2) % 12,
            sinceMarch - (153 * month + 2) / 5 + 1,
        };
    }

    static boolean isIsoLeap(long year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    static int weekday(long day) {
        return Math.floorMod(day + 4, 7) + Calendar.SUNDAY;
    }

    static long onOrAfter(long day, int weekday) {
        return day + Math.floorMod(weekday - weekday(day), 7);
    }

    /** The day on which week 1 begins, of the month or the year that begins on `start`. */
    static long firstWeek(long start, int firstWeekday, int daysInFirstWeek) {
        return onOrAfter(start + daysInFirstWeek - 7, firstWeekday);
    }
}
