package shufflescope;

import java.util.List;
import java.util.Locale;

/** The words of java.text and java.time. Each kind has its full, short and narrow names in English, and then in Chinese. */
public enum CalendarNames {
    MONTHS(
        "January,February,March,April,May,June,July,August,September,October,November,December",
        "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec",
        "J,F,M,A,M,J,J,A,S,O,N,D",
        "一月,二月,三月,四月,五月,六月,七月,八月,九月,十月,十一月,十二月",
        "1月,2月,3月,4月,5月,6月,7月,8月,9月,10月,11月,12月",
        "1,2,3,4,5,6,7,8,9,10,11,12"
    ),
    WEEKDAYS(
        "Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday",
        "Mon,Tue,Wed,Thu,Fri,Sat,Sun",
        "M,T,W,T,F,S,S",
        "星期一,星期二,星期三,星期四,星期五,星期六,星期日",
        "周一,周二,周三,周四,周五,周六,周日",
        "一,二,三,四,五,六,日"
    ),
    HALF_DAYS("AM,PM", "AM,PM", "a,p", "上午,下午", "上午,下午", "上午,下午"),
    ERAS("Before Christ,Anno Domini", "BC,AD", "B,A", "公元前,公元", "公元前,公元", "公元前,公元"),
    QUARTERS(
        "1st quarter,2nd quarter,3rd quarter,4th quarter",
        "Q1,Q2,Q3,Q4",
        "1,2,3,4",
        "第一季度,第二季度,第三季度,第四季度",
        "1季度,2季度,3季度,4季度",
        "1,2,3,4"
    );

    public static final int FULL = 0;
    public static final int SHORT = 1;
    private static final int WIDTHS = 3;

    private final String[] lists;

    CalendarNames(String... lists) {
        this.lists = lists;
    }

    public String[] in(Locale locale, int width) {
        return lists[isChinese(locale) ? WIDTHS + width : width].split(",");
    }

    /** Stops the run, unless the locale is Chinese or American English. */
    public static boolean isChinese(Locale locale) {
        requireKnown(locale);
        return locale.getLanguage().equals("zh");
    }

    public static void requireKnown(Locale locale) {
        if (
            !List.of(Locale.US, Locale.ENGLISH, Locale.CHINA, Locale.CHINESE).contains(locale)
        ) throw Unsupported.stop("the names of months and days in the locale " + locale);
    }
}
