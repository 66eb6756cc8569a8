package java.time.format;

import java.text.DateFormat;
import java.util.*;
import shufflescope.CalendarNames;

/** The pattern that the locale has for a style of date, a style of time, or both. */
final class LocalizedPart implements Part {

    private static final String[] CHINESE_DATES = {
        "y年M月d日EEEE",
        "y年M月d日",
        "y年M月d日",
        "y/M/d",
    };
    private static final String[] CHINESE_TIMES = {
        "zzzz ah:mm:ss",
        "z ah:mm:ss",
        "ah:mm:ss",
        "ah:mm",
    };

    private final FormatStyle date;
    private final FormatStyle time;
    private final Map<Locale, Part> byLocale = new HashMap<>();

    LocalizedPart(FormatStyle date, FormatStyle time) {
        if (date == null && time == null) throw new IllegalArgumentException(
            "Either the date or time style must be non-null"
        );
        this.date = date;
        this.time = time;
    }

    public boolean print(Printing out) {
        return in(out.locale).print(out);
    }

    public int parse(Parsing in, int at) {
        return in(in.locale).parse(in, at);
    }

    private Part in(Locale locale) {
        return byLocale.computeIfAbsent(
            locale,
            wanted -> DateTimeFormatter.ofPattern(pattern(wanted)).part
        );
    }

    private String pattern(Locale locale) {
        boolean isChinese = CalendarNames.isChinese(locale);
        String[] dates = isChinese ? CHINESE_DATES : DateFormat.DATES;
        String[] times = isChinese ? CHINESE_TIMES : DateFormat.TIMES;
        if (date == null || time == null) return date == null
            ? times[time.ordinal()]
            : dates[date.ordinal()];
        return (
            dates[date.ordinal()] +
            (isChinese ? " " : DateFormat.joiner(date.ordinal(), time.ordinal())) +
            times[time.ordinal()]
        );
    }
}
