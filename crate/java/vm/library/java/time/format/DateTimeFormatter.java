package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.io.IOException;
import java.text.ParsePosition;
import java.time.*;
import java.time.temporal.*;
import java.util.Locale;
import java.util.Objects;
import shufflescope.Unsupported;

public final class DateTimeFormatter {

    public static final DateTimeFormatter ISO_LOCAL_DATE = strict(
        new DateTimeFormatterBuilder()
            .appendValue(YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
            .appendPattern("-MM-dd")
    );
    public static final DateTimeFormatter ISO_OFFSET_DATE = strict(
        anyCase().append(ISO_LOCAL_DATE).appendOffsetId()
    );
    public static final DateTimeFormatter ISO_DATE = strict(
        anyCase().append(ISO_LOCAL_DATE).optionalStart().appendOffsetId()
    );
    public static final DateTimeFormatter ISO_LOCAL_TIME = strict(
        new DateTimeFormatterBuilder()
            .appendPattern("HH:mm[:ss[")
            .appendFraction(NANO_OF_SECOND, 0, 9, true)
    );
    public static final DateTimeFormatter ISO_OFFSET_TIME = strict(
        anyCase().append(ISO_LOCAL_TIME).appendOffsetId()
    );
    public static final DateTimeFormatter ISO_TIME = strict(
        anyCase().append(ISO_LOCAL_TIME).optionalStart().appendOffsetId()
    );
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = strict(
        anyCase().append(ISO_LOCAL_DATE).appendLiteral('T').append(ISO_LOCAL_TIME)
    );
    public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = strict(
        anyCase().append(ISO_LOCAL_DATE_TIME).parseLenient().appendOffsetId().parseStrict()
    );
    public static final DateTimeFormatter ISO_ZONED_DATE_TIME = strict(
        withRegion(anyCase().append(ISO_OFFSET_DATE_TIME))
    );
    public static final DateTimeFormatter ISO_DATE_TIME = strict(
        withRegion(anyCase().append(ISO_LOCAL_DATE_TIME).optionalStart().appendOffsetId())
    );
    public static final DateTimeFormatter ISO_ORDINAL_DATE = strict(
        anyCase()
            .appendValue(YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
            .appendPattern("-DDD[")
            .appendOffsetId()
    );
    public static final DateTimeFormatter ISO_WEEK_DATE = strict(
        anyCase()
            .appendValue(IsoFields.WEEK_BASED_YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
            .appendLiteral("-W")
            .appendValue(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2)
            .appendLiteral('-')
            .appendValue(DAY_OF_WEEK, 1)
            .optionalStart()
            .appendOffsetId()
    );
    public static final DateTimeFormatter ISO_INSTANT = strict(anyCase().appendInstant());
    public static final DateTimeFormatter BASIC_ISO_DATE = strict(
        anyCase()
            .appendValue(YEAR, 4)
            .appendPattern("MMdd[")
            .parseLenient()
            .appendOffset("+HHMMss", "Z")
            .parseStrict()
    );
    public static final DateTimeFormatter RFC_1123_DATE_TIME = anyCase()
        .parseLenient()
        .optionalStart()
        .appendText(DAY_OF_WEEK, NamePart.table(DAY_OF_WEEK, TextStyle.SHORT, Locale.US))
        .appendLiteral(", ")
        .optionalEnd()
        .appendValue(DAY_OF_MONTH, 1, 2, SignStyle.NOT_NEGATIVE)
        .appendLiteral(' ')
        .appendText(MONTH_OF_YEAR, NamePart.table(MONTH_OF_YEAR, TextStyle.SHORT, Locale.US))
        .appendLiteral(' ')
        .appendValue(YEAR, 4)
        .appendPattern(" HH:mm[:ss] ")
        .appendOffset("+HHMM", "GMT")
        .toFormatter();

    private static final TemporalQuery<Period> EXCESS_DAYS = temporal ->
        Period.ofDays(temporal instanceof Parsed ? ((Parsed) temporal).excessDays : 0);
    private static final TemporalQuery<Boolean> LEAP_SECOND = temporal ->
        temporal instanceof Parsed && ((Parsed) temporal).hasLeapSecond;
    private static final int LONGEST_QUOTE = 64;

    final Sequence part;
    private final Locale locale;
    private final ResolverStyle style;
    private final ZoneId zone;

    DateTimeFormatter(Sequence part, Locale locale, ResolverStyle style, ZoneId zone) {
        this.part = part;
        this.locale = locale;
        this.style = style;
        this.zone = zone;
    }

    private static DateTimeFormatterBuilder anyCase() {
        return new DateTimeFormatterBuilder().parseCaseInsensitive();
    }

    private static DateTimeFormatterBuilder withRegion(DateTimeFormatterBuilder builder) {
        return builder
            .optionalStart()
            .appendLiteral('[')
            .parseCaseSensitive()
            .appendZoneRegionId()
            .appendLiteral(']');
    }

    private static DateTimeFormatter strict(DateTimeFormatterBuilder builder) {
        return builder.toFormatter().withResolverStyle(ResolverStyle.STRICT);
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return ofPattern(pattern, Locale.getDefault());
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        return new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter(locale);
    }

    public static DateTimeFormatter ofLocalizedDate(FormatStyle style) {
        return new DateTimeFormatterBuilder().appendLocalized(style, null).toFormatter();
    }

    public static DateTimeFormatter ofLocalizedTime(FormatStyle style) {
        return new DateTimeFormatterBuilder().appendLocalized(null, style).toFormatter();
    }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) {
        return ofLocalizedDateTime(style, style);
    }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle date, FormatStyle time) {
        return new DateTimeFormatterBuilder().appendLocalized(date, time).toFormatter();
    }

    public static TemporalQuery<Period> parsedExcessDays() {
        return EXCESS_DAYS;
    }

    public static TemporalQuery<Boolean> parsedLeapSecond() {
        return LEAP_SECOND;
    }

    public Locale getLocale() {
        return locale;
    }

    public ZoneId getZone() {
        return zone;
    }

    public ResolverStyle getResolverStyle() {
        return style;
    }

    public DateTimeFormatter withLocale(Locale other) {
        return new DateTimeFormatter(part, other, style, zone);
    }

    public DateTimeFormatter localizedBy(Locale other) {
        return withLocale(other);
    }

    public DateTimeFormatter withZone(ZoneId other) {
        return new DateTimeFormatter(part, locale, style, other);
    }

    public DateTimeFormatter withResolverStyle(ResolverStyle other) {
        return new DateTimeFormatter(
            part,
            locale,
            Objects.requireNonNull(other, "resolverStyle"),
            zone
        );
    }

    public String format(TemporalAccessor temporal) {
        Printing out = new Printing(Objects.requireNonNull(temporal, "temporal"), locale, zone);
        part.print(out);
        return out.text.toString();
    }

    public void formatTo(TemporalAccessor temporal, Appendable target) {
        try {
            target.append(format(temporal));
        } catch (IOException e) {
            throw new DateTimeException(e.getMessage(), e);
        }
    }

    public TemporalAccessor parse(CharSequence text) {
        return parse(text, null, parsed -> parsed);
    }

    public TemporalAccessor parse(CharSequence text, ParsePosition position) {
        return parse(text, Objects.requireNonNull(position, "position"), parsed -> parsed);
    }

    public <T> T parse(CharSequence text, TemporalQuery<T> query) {
        return parse(text, null, query);
    }

    public TemporalAccessor parseBest(CharSequence text, TemporalQuery<?>... queries) {
        if (queries.length < 2) throw new IllegalArgumentException(
            "At least two queries must be specified"
        );
        return parse(text, null, parsed -> {
            for (TemporalQuery<?> query : queries) {
                try {
                    return (TemporalAccessor) parsed.query(query);
                } catch (RuntimeException notThisOne) {
                    continue;
                }
            }
            throw new DateTimeException(
                "Unable to convert parsed text using any of the specified queries"
            );
        });
    }

    public TemporalAccessor parseUnresolved(CharSequence text, ParsePosition position) {
        Parsing in = new Parsing(text.toString(), locale);
        if (
            position.getIndex() < 0 || position.getIndex() > text.length()
        ) throw new IndexOutOfBoundsException();
        int end = part.parse(in, position.getIndex());
        if (end < 0) position.setErrorIndex(~end);
        else position.setIndex(end);
        return end < 0 ? null : in.parsed;
    }

    public String toString() {
        throw Unsupported.stop("DateTimeFormatter.toString");
    }

    /** With no position, the whole text must be read. */
    private <T> T parse(CharSequence text, ParsePosition position, TemporalQuery<T> query) {
        Objects.requireNonNull(text, "text");
        ParsePosition reached = position != null ? position : new ParsePosition(0);
        try {
            Parsed parsed = (Parsed) parseUnresolved(text, reached);
            if (parsed == null) throw unreadable(
                text,
                " at index " + reached.getErrorIndex(),
                reached.getErrorIndex(),
                null
            );
            if (position == null && reached.getIndex() < text.length()) throw unreadable(
                text,
                ", unparsed text found at index " + reached.getIndex(),
                reached.getIndex(),
                null
            );
            if (parsed.zone == null) parsed.zone = zone;
            return new Resolver(parsed, style).resolve().query(query);
        } catch (DateTimeParseException | IndexOutOfBoundsException e) {
            throw e;
        } catch (RuntimeException e) {
            throw unreadable(text, ": " + e.getMessage(), 0, e);
        }
    }

    private static DateTimeParseException unreadable(
        CharSequence text,
        String detail,
        int index,
        Exception cause
    ) {
        String quote =
            text.length() > LONGEST_QUOTE
                ? text.subSequence(0, LONGEST_QUOTE) + "..."
                : text.toString();
        return new DateTimeParseException(
            "Text '" + quote + "' could not be parsed" + detail,
            text,
            index,
            cause
        );
    }
}
