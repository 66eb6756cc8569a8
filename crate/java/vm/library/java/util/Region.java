package java.util;

import shufflescope.Unsupported;

final class Region extends TimeZone {

    static final char NEVER = '-';
    private static final char AMERICAN = 'A';
    private static final char EUROPEAN = 'E';

    /** Its ids; its abbreviations; minutes from UTC; when it has summer time; the first year that this is true of. */
    private static final String[] TABLE = {
        "UTC Etc/UTC; UTC; 0; -; 0",
        "GMT Etc/GMT; GMT; 0; -; 0",
        "Asia/Shanghai Asia/Chongqing PRC CTT; CST; 480; -; 1992",
        "Asia/Hong_Kong; HKT; 480; -; 1980",
        "Asia/Tokyo JST; JST; 540; -; 1952",
        "Asia/Seoul; KST; 540; -; 1989",
        "Asia/Kolkata Asia/Calcutta IST; IST; 330; -; 1946",
        "Europe/London; GMT BST; 0; E; 1996",
        "Europe/Paris Europe/Berlin Europe/Rome Europe/Madrid Europe/Amsterdam CET; CET CEST; 60; E; 1996",
        "EST; EST; -300; -; 0",
        "America/New_York US/Eastern; EST EDT; -300; A; 1987",
        "America/Chicago US/Central CST; CST CDT; -360; A; 1987",
        "America/Denver US/Mountain; MST MDT; -420; A; 1987",
        "America/Los_Angeles US/Pacific PST; PST PDT; -480; A; 1987",
    };

    private final int offset;
    private final char summer;
    private final int since;

    Region(int minutes, char summer, int since) {
        offset = minutes * Days.MINUTE;
        this.summer = summer;
        this.since = since;
    }

    static Region named(String id) {
        for (String line : TABLE) {
            String[] row = line.split("; ");
            if (!Arrays.asList(row[0].split(" ")).contains(id)) continue;
            Region region = new Region(
                Integer.parseInt(row[2]),
                row[3].charAt(0),
                Integer.parseInt(row[4])
            );
            region.names = row[1].split(" ");
            return region;
        }
        return null;
    }

    public int getRawOffset() {
        return offset;
    }

    public boolean useDaylightTime() {
        return summer != NEVER;
    }

    public boolean inDaylightTime(Date date) {
        return isSummer(date.getTime());
    }

    /** Whether it has never had another offset. */
    boolean isFixed() {
        return since == 0;
    }

    boolean isSummer(long time) {
        if (isFixed()) return false;
        int year = Days.dateOf(Math.floorDiv(time + offset, Days.DAY))[0];
        // A time of day that is parsed without a date falls on the first day of 1970, when only London was odd.
        if (time >= -Days.DAY && time < 31L * Days.DAY && offset != 0) return false;
        if (year < since) throw Unsupported.stop("the time zone " + getID() + " before " + since);
        if (summer == EUROPEAN) {
            return (
                time >= sunday(year, 2, 25) + Days.HOUR && time < sunday(year, 9, 25) + Days.HOUR
            );
        }
        long start = year < 2007 ? sunday(year, 3, 1) : sunday(year, 2, 8);
        long end = year < 2007 ? sunday(year, 9, 25) : sunday(year, 10, 1);
        return (
            summer == AMERICAN &&
            time + offset >= start + 2 * Days.HOUR &&
            time + offset < end + Days.HOUR
        );
    }

    /** The midnight that starts the first Sunday from that date on. */
    private static long sunday(int year, int month, int day) {
        return Days.onOrAfter(Days.of(year, month, day), Calendar.SUNDAY) * Days.DAY;
    }
}
