import static java.time.temporal.ChronoField.*;
import static java.time.temporal.ChronoUnit.*;

import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** java.time as programs use it, with the messages that they meet. */
public class Times {
    static final LocalDateTime MOMENT = LocalDateTime.of(2024, 2, 29, 15, 4, 5, 60_000_000);
    static final LocalDate DAY = MOMENT.toLocalDate();
    static final ZoneId NEW_YORK = ZoneId.of("America/New_York");

    public static void main(String[] args) {
        show(() -> DAY.plusYears(1), () -> DAY.minusWeeks(9).getDayOfWeek(), () -> LocalDate.of(2023, 2, 29),
                () -> LocalDate.of(2023, 4, 31), () -> LocalDate.of(2023, 13, 1), () -> LocalDate.ofYearDay(2023, 366),
                () -> LocalDate.of(-5, 1, 1) + " " + LocalDate.MAX + " " + Instant.MIN + " " + Instant.MAX,
                () -> LocalDate.MAX.plusDays(1), () -> Period.between(LocalDate.of(1990, 5, 31), DAY),
                () -> DAYS.between(DAY, MOMENT), () -> HOURS.between(DAY, DAY), () -> Duration.between(DAY, DAY),
                () -> Duration.between(MOMENT, MOMENT.plusYears(400).minusNanos(1)),
                () -> DAY.datesUntil(DAY.plusDays(3)).collect(Collectors.toList()),
                () -> DAY.datesUntil(DAY.minusYears(1), Period.ofMonths(-5)).collect(Collectors.toList()),
                () -> Collections.max(List.of(DAY, DAY.minusDays(1))), () -> new TreeSet<>(Set.of(MOMENT, LocalDateTime.MIN)),
                () -> LocalDateTime.from(DAY), () -> LocalDate.from(Instant.EPOCH), () -> Instant.from(MOMENT),
                () -> YearMonth.from(DAY).atEndOfMonth() + " " + Year.of(1900).isLeap() + " " + MonthDay.from(DAY).atYear(2023),
                () -> YearMonth.parse("2024-03") + " " + Year.parse("987") + " " + MonthDay.parse("--12-03"),
                () -> MonthDay.of(2, 30), () -> Month.of(0), () -> Month.MAY.firstDayOfYear(true) + " " + Month.MAY.minus(17),
                () -> DayOfWeek.SUNDAY.getDisplayName(TextStyle.SHORT, Locale.CHINA), () -> LocalTime.of(24, 0),
                () -> LocalDate.now(Clock.fixed(Instant.ofEpochSecond(1_700_000_000), ZoneOffset.ofHours(8))),
                () -> LocalDate.now().getYear() > 2000 && Instant.now().isAfter(Instant.EPOCH));

        for (String text : "PT0S P2DT3H4M5.06S -pt-0,5s PT-1M0.25S P PT P1DT P1Y PT1.0123456789S P999999999999999D".split(" ")) {
            show(() -> Duration.parse(text));
        }
        for (String text : "P0D P1Y-2M3W4D -p14m P PT1H P9999999999D".split(" ")) show(() -> Period.parse(text));
        show(() -> Duration.of(1, WEEKS), () -> Duration.ofSeconds(1).dividedBy(0), () -> Period.ofMonths(14).normalized(),
                () -> Duration.ofDays(1L << 40).multipliedBy(1L << 40), () -> Period.from(Duration.ZERO),
                () -> TimeUnit.MINUTES.convert(Duration.ofSeconds(-150)) + " " + TimeUnit.of(DAYS).toChronoUnit());

        for (String id : "Z +8 -0530 +01:02:03 UTC GMT UT+0 GMT+8 UTC-03:30 PRC Etc/UTC CST +19 +1:00 GMT+a 8 a!".split(" ")) {
            show(() -> ZoneId.of(id) + " " + ZoneId.of(id).normalized() + " " + MOMENT.atZone(ZoneId.of(id)));
        }
        ZonedDateTime repeated = LocalDateTime.parse("2023-11-05T01:30").atZone(NEW_YORK);
        show(() -> LocalDateTime.parse("2023-03-12T02:30").atZone(NEW_YORK), () -> repeated + " " + repeated.plusHours(1),
                () -> repeated.withLaterOffsetAtOverlap().withMinute(5), () -> ZonedDateTime.ofStrict(MOMENT, ZoneOffset.UTC, NEW_YORK),
                () -> ZoneId.systemDefault() + " " + ZoneId.of("CTT", ZoneId.SHORT_IDS) + " " + Clock.systemUTC(),
                () -> Date.from(repeated.toInstant()), () -> new Date(-1).toInstant(),
                () -> GregorianCalendar.from(repeated).get(Calendar.WEEK_OF_YEAR) + " " + GregorianCalendar.from(repeated).toZonedDateTime(),
                () -> TimeZone.getTimeZone(ZoneOffset.ofHours(8)).getID() + " " + TimeZone.getTimeZone("EST").toZoneId());

        for (Object time : List.of(repeated, repeated.toOffsetDateTime(), MOMENT, DAY, MOMENT.toLocalTime(), Instant.EPOCH)) {
            for (char c : "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".toCharArray()) {
                try {
                    System.out.print(String.format("%t" + c + "|", time));
                } catch (IllegalFormatException e) {
                    System.out.print(e.getMessage().charAt(0) + "?|");
                }
            }
            System.out.println();
        }

        for (Locale locale : List.of(Locale.US, Locale.CHINA)) {
            for (String pattern : new String[] {"G GGGG GGGGG y yy QQ QQQ QQQQ qqqqq", "M MMM MMMM LLLLL E EEEE EEEEE e cccc a",
                    "Y-ww-W D DDD F h K k S SSSSSS A n N", "X xxx Z ZZZZ ZZZZZ O VV", "'o''clock' '' ppd yyyy年M月d日 [HH]"}) {
                show(() -> repeated.format(DateTimeFormatter.ofPattern(pattern, locale)));
            }
            for (FormatStyle style : FormatStyle.values()) {
                show(() -> DateTimeFormatter.ofLocalizedDate(style).withLocale(locale).format(DAY) + " / "
                        + DateTimeFormatter.ofLocalizedDateTime(style, FormatStyle.SHORT).withLocale(locale).format(MOMENT) + " / "
                        + DateTimeFormatter.ofLocalizedTime(FormatStyle.MEDIUM).withLocale(locale).format(MOMENT));
            }
        }
        for (String pattern : "yyyy-MM-ddTHH ddd 'a ] # V cc p OO SSSSSSSSSS HH:mm yyyy[HH] VV ppMMMM".split(" ")) {
            show(() -> DAY.format(DateTimeFormatter.ofPattern(pattern)));
        }
        DateTimeFormatter usual = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss");
        show(() -> usual.format(Instant.EPOCH), () -> usual.withZone(ZoneId.of("Asia/Shanghai")).format(Instant.EPOCH),
                () -> usual.withZone(NEW_YORK).parse("2024-07-01 00:00:00", Instant::from),
                () -> repeated.format(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.LONG)),
                () -> MOMENT.format(DateTimeFormatter.ofLocalizedTime(FormatStyle.LONG)),
                () -> LocalDate.parse(null), () -> LocalDate.parse("date".repeat(20)), () -> LocalDate.parse("2024-1-05"),
                () -> LocalDate.parse("2024-01-05 10:00"), () -> LocalDate.parse("2023-02-30"),
                () -> Instant.parse("2016-12-31T23:59:60.5Z") + " " + Instant.parse("2020-01-01T24:00:00+08:00"),
                () -> ZonedDateTime.parse("2023-11-05T01:30-05:00[America/New_York]"),
                () -> DateTimeFormatter.ISO_DATE_TIME.parseBest("2020-01-01T10:00", ZonedDateTime::from, LocalDateTime::from),
                () -> new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern("MMM-")
                        .appendValueReduced(YEAR, 2, 4, 1950).parseDefaulting(DAY_OF_MONTH, 1).toFormatter()
                        .parse("JAN-62", LocalDate::from));
        String[][] texts = {{"yyyy-MM-dd", "2023-02-30"}, {"uuuu-MM-dd", "2023-14-35"}, {"uuuu-MM-dd HH:mm", "2023-12-31 24:00"},
            {"uuuuMMddHHmmssSSS", "20230102030405678"}, {"M/d/uu h:mm a", "1/2/23 12:05 AM"}, {"uuuu-MM-dd hh", "2023-01-02 03"},
            {"YYYY-ww-e", "2021-53-1"}, {"EEE uuuu-DDD", "Mon 2023-001"}, {"dd/MMM/uuuu:HH:mm:ss Z", "18/Sep/2013:06:49:18 +0000"},
            {"uuuu-MM-dd[ HH[:mm]]", "2023-01-02 03"}, {"uuuu-MM-W-E", "2023-02-1-Sun"}, {"a", "PM"}, {"HH a", "13 AM"}};
        for (String[] text : texts) {
            for (ResolverStyle style : ResolverStyle.values()) {
                DateTimeFormatter format = DateTimeFormatter.ofPattern(text[0]).withResolverStyle(style);
                show(() -> format.parse(text[1], parsed -> parsed.query(TemporalQueries.localDate()) + " "
                        + parsed.query(TemporalQueries.localTime()) + " " + parsed.query(TemporalQueries.offset())));
            }
        }
        show(() -> LocalDateTime.parse("2023-01-02", DateTimeFormatter.ofPattern("yyyy-MM-dd")),
                () -> LocalDateTime.parse("2023-01-02 03", DateTimeFormatter.ofPattern("yyyy-MM-dd hh")));
        for (String zone : "UTC GMT GMT+08:00 Z PST PDT MST MDT CST CDT EST EDT CET CEST JST KST HKT Asia/Tokyo".split(" ")) {
            show(() -> ZonedDateTime.parse("Mon Apr 06 22:19:45 " + zone + " 2009", DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss z yyyy")));
        }
    }

    interface Case {
        Object run();
    }

    static void show(Case... cases) {
        for (Case each : cases) {
            try {
                System.out.println(each.run());
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
