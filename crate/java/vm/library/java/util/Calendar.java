package java.util;

import java.io.Serializable;
import java.time.Instant;
import shufflescope.Unsupported;

/** Fields that were set are turned into a time only when one is asked for. Where they disagree, the latest wins. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {

    public static final int ERA = 0,
        YEAR = 1,
        MONTH = 2,
        WEEK_OF_YEAR = 3,
        WEEK_OF_MONTH = 4,
        DATE = 5,
        DAY_OF_MONTH = 5,
        DAY_OF_YEAR = 6,
        DAY_OF_WEEK = 7,
        DAY_OF_WEEK_IN_MONTH = 8,
        AM_PM = 9,
        HOUR = 10,
        HOUR_OF_DAY = 11,
        MINUTE = 12,
        SECOND = 13,
        MILLISECOND = 14,
        ZONE_OFFSET = 15,
        DST_OFFSET = 16,
        FIELD_COUNT = 17;
    public static final int SUNDAY = 1,
        MONDAY = 2,
        TUESDAY = 3,
        WEDNESDAY = 4,
        THURSDAY = 5,
        FRIDAY = 6,
        SATURDAY = 7;
    public static final int JANUARY = 0,
        FEBRUARY = 1,
        MARCH = 2,
        APRIL = 3,
        MAY = 4,
        JUNE = 5,
        JULY = 6,
        AUGUST = 7,
        SEPTEMBER = 8,
        OCTOBER = 9,
        NOVEMBER = 10,
        DECEMBER = 11;
    public static final int AM = 0,
        PM = 1;
    public static final int SHORT = 1,
        LONG = 2;

    private static final String NAMES =
        "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR " +
        "DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND";
    private static final int[] MINIMUM = {
        0,
        1,
        0,
        1,
        0,
        1,
        1,
        1,
        1,
        0,
        0,
        0,
        0,
        0,
        0,
        -13 * Days.HOUR,
        0,
    };
    private static final int[] MAXIMUM = {
        1,
        292_278_994,
        11,
        53,
        6,
        31,
        366,
        7,
        6,
        1,
        11,
        23,
        59,
        59,
        999,
        14 * Days.HOUR,
        2 * Days.HOUR,
    };
    private static final int UNSET = 0;
    private static final int COMPUTED = 1;

    int[] values = new int[FIELD_COUNT];
    /** UNSET, COMPUTED, or else the order in which they were set. */
    private int[] stamps = new int[FIELD_COUNT];
    private int lastStamp = COMPUTED;
    private long millis;
    private boolean isComplete;
    private boolean isLenient = true;
    private TimeZone zone;
    private int firstDayOfWeek;
    private int daysInFirstWeek;

    Calendar(TimeZone zone, Locale locale) {
        this.zone = zone;
        boolean isIso = locale.hasIsoWeeks();
        firstDayOfWeek = isIso ? MONDAY : SUNDAY;
        daysInFirstWeek = isIso ? 4 : 1;
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(TimeZone zone) {
        return new GregorianCalendar(zone);
    }

    public static Calendar getInstance(Locale locale) {
        return new GregorianCalendar(locale);
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return new GregorianCalendar(zone, locale);
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final Instant toInstant() {
        return Instant.ofEpochMilli(getTimeInMillis());
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public boolean isLenient() {
        return isLenient;
    }

    public void setLenient(boolean isLenient) {
        this.isLenient = isLenient;
    }

    public int getFirstDayOfWeek() {
        return firstDayOfWeek;
    }

    public int getMinimalDaysInFirstWeek() {
        return daysInFirstWeek;
    }

    public int getMinimum(int field) {
        return MINIMUM[field];
    }

    public int getMaximum(int field) {
        return MAXIMUM[field];
    }

    public final boolean isSet(int field) {
        return stamps[field] != UNSET;
    }

    public boolean before(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) > 0;
    }

    public int compareTo(Calendar other) {
        return Long.compare(getTimeInMillis(), other.getTimeInMillis());
    }

    public int hashCode() {
        throw Unsupported.stop("Calendar.hashCode");
    }

    public String toString() {
        throw Unsupported.stop("Calendar.toString");
    }

    public boolean equals(Object other) {
        if (!(other instanceof Calendar)) return false;
        Calendar that = (Calendar) other;
        return (
            compareTo(that) == 0 &&
            zone.equals(that.zone) &&
            isLenient == that.isLenient &&
            firstDayOfWeek == that.firstDayOfWeek &&
            daysInFirstWeek == that.daysInFirstWeek
        );
    }

    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.values = values.clone();
            copy.stamps = stamps.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    public final void setTime(Date date) {
        setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime());
    }

    public void setTimeZone(TimeZone zone) {
        this.zone = zone;
        refresh();
    }

    public void setFirstDayOfWeek(int weekday) {
        firstDayOfWeek = weekday;
        refresh();
    }

    public void setMinimalDaysInFirstWeek(int days) {
        daysInFirstWeek = days;
        refresh();
    }

    /** Brings what was computed up to date with the rules. */
    private void refresh() {
        if (isComplete) {
            setTimeInMillis(millis);
            return;
        }
        if (stamps[WEEK_OF_YEAR] != COMPUTED && stamps[WEEK_OF_MONTH] != COMPUTED) return;
        Calendar before = (Calendar) clone();
        before.setTimeInMillis(millis);
        for (int field = WEEK_OF_YEAR; field <= WEEK_OF_MONTH; field++) {
            if (stamps[field] == COMPUTED) values[field] = before.values[field];
        }
    }

    public int get(int field) {
        getTimeInMillis();
        return values[field];
    }

    public void set(int field, int value) {
        values[field] = value;
        stamps[field] = ++lastStamp;
        isComplete = false;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() {
        values = new int[FIELD_COUNT];
        stamps = new int[FIELD_COUNT];
        isComplete = false;
    }

    public final void clear(int field) {
        values[field] = stamps[field] = UNSET;
        isComplete = false;
    }

    public String getDisplayName(int field, int style, Locale locale) {
        String letter =
            field == MONTH
                ? "M"
                : field == DAY_OF_WEEK
                  ? "E"
                  : field == AM_PM
                    ? "a"
                    : field == ERA
                      ? "G"
                      : null;
        if (letter == null) return null;
        java.text.DateFormat format = new java.text.SimpleDateFormat(
            letter.repeat(style == LONG ? 4 : 3),
            locale
        );
        format.setTimeZone(zone);
        return format.format(getTime());
    }

    public void setTimeInMillis(long time) {
        int offset = zone.getOffset(time);
        long day = Math.floorDiv(time + offset, Days.DAY);
        int ofDay = (int) (time + offset - day * Days.DAY);
        int hour = ofDay / Days.HOUR;
        int[] date = Days.dateOf(day);
        int year = date[0];
        long newYear = Days.of(year, JANUARY, 1);
        long firstWeek = firstWeek(Days.of(year + 1, JANUARY, 1));
        if (day < firstWeek) firstWeek = firstWeek(newYear);
        if (day < firstWeek) firstWeek = firstWeek(Days.of(year - 1, JANUARY, 1));
        values = new int[] {
            year > 0 ? 1 : 0,
            year > 0 ? year : 1 - year,
            date[1],
            (int) (day - firstWeek) / 7 + 1,
            (int) (day - firstWeek(day - date[2] + 1) + 7) / 7,
            date[2],
            (int) (day - newYear) + 1,
            Days.weekday(day),
            (date[2] + 6) / 7,
            hour / 12,
            hour % 12,
            hour,
            (ofDay / Days.MINUTE) % 60,
            (ofDay / 1000) % 60,
            ofDay % 1000,
            zone.getRawOffset(),
            offset - zone.getRawOffset(),
        };
        stamps = new int[] { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 };
        millis = time;
        isComplete = true;
    }

    private long firstWeek(long start) {
        return Days.firstWeek(start, firstDayOfWeek, daysInFirstWeek);
    }

    public long getTimeInMillis() {
        if (isComplete) return millis;
        int[] asked = values;
        int[] order = stamps;
        boolean isTwelveHour =
            Math.max(stamps[HOUR], stamps[AM_PM]) > stamps[HOUR_OF_DAY] &&
            ((isSet(HOUR) && isSet(AM_PM)) || !isSet(HOUR_OF_DAY));
        long hour = isTwelveHour ? values[HOUR] + 12L * values[AM_PM] : values[HOUR_OF_DAY];
        long wall =
            (((day() * 24 + hour) * 60 + values[MINUTE]) * 60 + values[SECOND]) * 1000 +
            values[MILLISECOND];
        long time = zone.fromWallClock(wall);
        if (stamps[ZONE_OFFSET] > COMPUTED || stamps[DST_OFFSET] > COMPUTED) {
            time =
                wall -
                (stamps[ZONE_OFFSET] > COMPUTED ? values[ZONE_OFFSET] : zone.getRawOffset()) -
                (stamps[DST_OFFSET] > COMPUTED
                    ? values[DST_OFFSET]
                    : wall - time - zone.getRawOffset());
        }
        if (!isLenient) {
            // The fields are judged as the clock on the wall shows them, in whichever zone they name.
            setTimeInMillis(zone.fromWallClock(wall));
            requireAsAsked(asked, order);
        }
        setTimeInMillis(time);
        return time;
    }

    private void requireAsAsked(int[] asked, int[] order) {
        int wrong = -1;
        for (int field = MILLISECOND; field >= 0; field--) {
            if (order[field] > COMPUTED && asked[field] != values[field]) wrong = field;
        }
        for (int field = MILLISECOND; field >= 0; field--) {
            if (
                order[field] > COMPUTED &&
                (asked[field] < MINIMUM[field] || asked[field] > MAXIMUM[field])
            ) {
                wrong = field;
            }
        }
        if (wrong < 0) return;
        boolean isInRange = asked[wrong] >= MINIMUM[wrong] && asked[wrong] <= MAXIMUM[wrong];
        String change = isInRange ? ": " + asked[wrong] + " -> " + values[wrong] : "";
        values = asked;
        stamps = order;
        isComplete = false;
        throw new IllegalArgumentException(NAMES.split(" ")[wrong] + change);
    }

    /** By whichever complete way of naming a day was touched last. */
    private long day() {
        int year = !isSet(YEAR) ? 1970 : values[YEAR];
        if (isSet(ERA) && values[ERA] == 0) year = 1 - year;
        int way = DATE;
        int latest = stamps[DATE];
        boolean needsWeekday = isSet(DAY_OF_WEEK) || isSet(DATE) || isSet(DAY_OF_YEAR);
        for (int field : new int[] {
            WEEK_OF_MONTH,
            DAY_OF_WEEK_IN_MONTH,
            DAY_OF_YEAR,
            WEEK_OF_YEAR,
        }) {
            if (
                !isSet(field) || (field != DAY_OF_YEAR && needsWeekday && !isSet(DAY_OF_WEEK))
            ) continue;
            int stamp =
                field == DAY_OF_YEAR ? stamps[field] : Math.max(stamps[field], stamps[DAY_OF_WEEK]);
            if (stamp > latest || (stamp == latest && stamps[field] > stamps[way])) way = field;
            latest = Math.max(latest, stamp);
        }
        if (latest == UNSET && isSet(DAY_OF_WEEK)) way = DAY_OF_WEEK_IN_MONTH;
        if (way == DATE) return Days.of(year, values[MONTH], isSet(DATE) ? values[DATE] : 1);
        if (way == DAY_OF_YEAR) return Days.of(year, JANUARY, 1) + values[way] - 1;
        long start = Days.of(year, way == WEEK_OF_YEAR ? JANUARY : values[MONTH], 1);
        long week = isSet(way) ? values[way] : 1;
        if (way != DAY_OF_WEEK_IN_MONTH) start = firstWeek(start);
        else if (week < 0) start = Days.of(year, values[MONTH] + 1, 8);
        return Days.onOrAfter(
            start + 7 * (week - 1),
            isSet(DAY_OF_WEEK) ? values[DAY_OF_WEEK] : firstDayOfWeek
        );
    }

    public void add(int field, int amount) {
        if (field == ERA || field == AM_PM) throw Unsupported.stop(
            "adding to a Calendar's ERA or AM_PM"
        );
        if (field < 0 || field >= ZONE_OFFSET) throw new IllegalArgumentException();
        long time = getTimeInMillis();
        if (field <= MONTH) {
            moveMonths(field == YEAR ? 12 * amount : amount);
        } else if (field >= HOUR) {
            setTimeInMillis(
                time +
                    amount *
                        (field == MILLISECOND
                            ? 1L
                            : field == SECOND
                              ? 1000
                              : field == MINUTE
                                ? Days.MINUTE
                                : Days.HOUR)
            );
        } else {
            int offset = zone.getOffset(time);
            time += (field >= DATE && field <= DAY_OF_WEEK ? 1L : 7) * amount * Days.DAY;
            // Keeps to the time on the wall, unless the clocks skip it.
            long kept = time + offset - zone.getOffset(time);
            setTimeInMillis(zone.getOffset(kept) == zone.getOffset(time) ? kept : time);
        }
    }

    private void moveMonths(int count) {
        int month = values[MONTH] + count;
        set(DATE, Math.min(values[DATE], monthLength(month)));
        set(YEAR, values[YEAR] + Math.floorDiv(month, 12));
        set(MONTH, Math.floorMod(month, 12));
    }

    private int monthLength(int month) {
        return Days.dateOf(Days.of(values[YEAR], month + 1, 0))[2];
    }

    public void roll(int field, boolean isUp) {
        roll(field, isUp ? 1 : -1);
    }

    public void roll(int field, int amount) {
        if (
            field == WEEK_OF_YEAR ||
            field == WEEK_OF_MONTH ||
            field == DAY_OF_WEEK_IN_MONTH ||
            field == ERA
        ) {
            throw Unsupported.stop("rolling a Calendar's " + NAMES.split(" ")[field]);
        }
        if (amount == 0) return;
        boolean isHour = field == HOUR || field == HOUR_OF_DAY;
        int least = MINIMUM[field];
        int size = getActualMaximum(field) - least + 1;
        // The JDK takes a full circle of hours for a change of the clocks, and steps over it.
        if (isHour && amount % size == 0) amount = Integer.signum(amount);
        int rolled = least + Math.floorMod(get(field) - least + amount, size);
        int week = get(WEEK_OF_YEAR);
        // Which fields count as set decides what a later `set` does.
        if (field == DAY_OF_WEEK && week > 1 && week < 52) set(WEEK_OF_YEAR, week);
        if (field <= MONTH) add(field, rolled - get(field));
        else set(field, rolled);
        if (isHour) getTimeInMillis();
        if (field == DAY_OF_WEEK && (week == 1 || week >= 52)) set(
            get(YEAR),
            get(MONTH),
            get(DATE)
        );
    }

    public int getActualMinimum(int field) {
        if (field != WEEK_OF_MONTH) return MINIMUM[field];
        Calendar first = (Calendar) clone();
        first.add(DATE, 1 - first.get(DATE));
        return first.get(field);
    }

    public int getActualMaximum(int field) {
        Calendar last = (Calendar) clone();
        last.isLenient = true;
        int year = last.get(YEAR);
        long newYear = Days.of(year, JANUARY, 1);
        long nextYear = Days.of(year + 1, JANUARY, 1);
        int rest = last.monthLength(last.get(MONTH)) - last.get(DATE);
        switch (field) {
            case DATE:
                return last.get(DATE) + rest;
            case DAY_OF_YEAR:
                return (int) (nextYear - newYear);
            case WEEK_OF_YEAR:
                return (int) (firstWeek(nextYear) - firstWeek(newYear)) / 7;
            case DAY_OF_WEEK_IN_MONTH:
                return last.get(field) + rest / 7;
            case WEEK_OF_MONTH:
                last.add(DATE, rest);
                return last.get(field);
            default:
                return MAXIMUM[field];
        }
    }

    public int getWeeksInWeekYear() {
        int year = getWeekYear();
        return (
            (int) (firstWeek(Days.of(year + 1, JANUARY, 1)) -
                firstWeek(Days.of(year, JANUARY, 1))) / 7
        );
    }

    public int getWeekYear() {
        int week = get(WEEK_OF_YEAR);
        return (
            (get(ERA) == 0 ? 1 - get(YEAR) : get(YEAR)) +
            (week == 1 && get(MONTH) == DECEMBER ? 1 : week > 51 && get(MONTH) == JANUARY ? -1 : 0)
        );
    }

    public void setWeekDate(int year, int week, int weekday) {
        int[] date = Days.dateOf(
            Days.onOrAfter(firstWeek(Days.of(year, JANUARY, 1)) + 7L * (week - 1), weekday)
        );
        set(date[0], date[1], date[2]);
        // They named another day, or the same one.
        for (int field : new int[] {
            WEEK_OF_YEAR,
            WEEK_OF_MONTH,
            DAY_OF_YEAR,
            DAY_OF_WEEK,
            DAY_OF_WEEK_IN_MONTH,
        }) {
            clear(field);
        }
    }
}
