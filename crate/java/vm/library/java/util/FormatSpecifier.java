package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.SimpleDateFormat;
import java.time.temporal.TemporalAccessor;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.Unsupported;

/** One {@code %[index$][flags][width][.precision]conversion} of a format. */
final class FormatSpecifier {

    private static final Pattern SYNTAX = Pattern.compile(
        "(?:(\\d+)\\$)?([-#+ 0,(<]*)(\\d+)?(?:\\.(\\d+))?([tT])?([a-zA-Z%])"
    );
    private static final String DATE_CONVERSIONS = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";
    private static final int ABSENT = -1;

    final int index;
    /** Where the specifier ends in its format. */
    final int end;
    private final String flags;
    private final int width;
    private final int precision;
    private final boolean isDate;
    private final boolean isUpperCase;
    private final char conversion;

    FormatSpecifier(String format, int start) {
        Matcher match = SYNTAX.matcher(format).region(start, format.length());
        if (!match.lookingAt()) {
            throw new UnknownFormatConversionException(
                start == format.length() ? "%" : format.substring(start, start + 1)
            );
        }
        end = match.end();
        index = number(match.group(1));
        if (index == 0) {
            throw new IllegalFormatArgumentIndexException(index);
        }
        flags = match.group(2);
        for (int i = 0; i < flags.length(); i++) {
            if (flags.indexOf(flags.charAt(i)) < i) {
                throw new DuplicateFormatFlagsException(flags.substring(i, i + 1));
            }
        }
        width = number(match.group(3));
        precision = number(match.group(4));
        char letter = match.group(6).charAt(0);
        isDate = match.group(5) != null;
        isUpperCase = isDate ? match.group(5).equals("T") : Character.isUpperCase(letter);
        if (
            isDate
                ? DATE_CONVERSIONS.indexOf(letter) < 0
                : "bBhHsScCdoxXeEfgGaAn%".indexOf(letter) < 0
        ) {
            throw new UnknownFormatConversionException((isDate ? "t" : "") + letter);
        }
        conversion = isDate ? letter : Character.toLowerCase(letter);
        check();
    }

    private static int number(String digits) {
        return digits == null ? ABSENT : Integer.parseInt(digits);
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean takesArgument() {
        return conversion != 'n' && conversion != '%';
    }

    /** The order of the checks decides which exception a specifier with several faults throws. */
    private void check() {
        switch (isDate ? 'c' : conversion) {
            case 'b':
            case 'h':
            case 's':
                refuseFlags(conversion == 's' ? "" : "#");
                requireWidthFor("-");
                refuseFlags("+ 0,(");
                break;
            case 'c':
                refusePrecision();
                refuseFlags("#+ 0,(");
                requireWidthFor("-");
                break;
            case 'd':
            case 'o':
            case 'x':
                checkNumeric();
                refusePrecision();
                refuseFlags(conversion == 'd' ? "#" : ",");
                break;
            case 'n':
                refusePrecision();
                if (width != ABSENT) {
                    throw new IllegalFormatWidthException(width);
                }
                refuseCombination(!flags.isEmpty());
                break;
            case '%':
                refusePrecision();
                refuseCombination(!flags.isEmpty() && !flags.equals("-"));
                requireWidthFor("-");
                break;
            default:
                checkNumeric();
                refuseFlags(
                    conversion == 'a'
                        ? "(,"
                        : conversion == 'e'
                          ? ","
                          : conversion == 'g'
                            ? "#"
                            : ""
                );
        }
    }

    private void checkNumeric() {
        requireWidthFor("-0");
        refuseCombination((has('+') && has(' ')) || (has('-') && has('0')));
    }

    private void requireWidthFor(String padding) {
        if (width == ABSENT && !flagsAmong(padding).isEmpty()) {
            throw new MissingFormatWidthException(toString());
        }
    }

    private void refusePrecision() {
        if (precision != ABSENT) {
            throw new IllegalFormatPrecisionException(precision);
        }
    }

    private void refuseFlags(String refused) {
        String present = flagsAmong(refused);
        if (!present.isEmpty()) {
            throw new FormatFlagsConversionMismatchException(present.substring(0, 1), conversion);
        }
    }

    private void refuseCombination(boolean isIllegal) {
        if (isIllegal) {
            throw new IllegalFormatFlagsException(
                flagsAmong(isUpperCase ? "-^#+ 0,(<" : "-#+ 0,(<")
            );
        }
    }

    /** In the order given. The JDK's messages show a capital conversion as the flag {@code ^}. */
    private String flagsAmong(String candidates) {
        String present = "";
        for (char flag : candidates.toCharArray()) {
            if (has(flag) || flag == '^') {
                present += flag;
            }
        }
        return present;
    }

    String fixedText() {
        return justify(conversion == 'n' ? "\n" : "%");
    }

    String format(Object argument, Locale locale) {
        String text =
            isDate && argument != null ? date(argument, locale) : convert(argument, locale);
        return justify(isUpperCase ? text.toUpperCase(locale) : text);
    }

    private String convert(Object argument, Locale locale) {
        if (conversion == 's' && has('#')) {
            refuseFlags("#");
        }
        if (argument == null) {
            return truncate(conversion == 'b' && !isDate ? "false" : "null");
        }
        switch (conversion) {
            case 's':
                return truncate(String.valueOf(argument.toString()));
            case 'b':
                return truncate(argument instanceof Boolean ? argument.toString() : "true");
            case 'h':
                return truncate(Integer.toHexString(argument.hashCode()));
            case 'c':
                return character(argument);
            case 'd':
            case 'o':
            case 'x':
                return integer(argument, locale);
            default:
                return floatingPoint(argument, locale);
        }
    }

    private String character(Object argument) {
        if (argument instanceof Character) {
            return argument.toString();
        }
        if (
            !(argument instanceof Integer || argument instanceof Short || argument instanceof Byte)
        ) {
            throw mismatch(argument);
        }
        int codePoint = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalFormatCodePointException(codePoint);
        }
        return Character.toString(codePoint);
    }

    private String integer(Object argument, Locale locale) {
        long mask =
            argument instanceof Integer
                ? 0xFFFFFFFFL
                : argument instanceof Long
                  ? -1
                  : argument instanceof Short
                    ? 0xFFFF
                    : argument instanceof Byte
                      ? 0xFF
                      : 0;
        if (mask == 0 && !(argument instanceof BigInteger)) {
            throw mismatch(argument);
        }
        int radix = conversion == 'd' ? 10 : conversion == 'x' ? 16 : 8;
        String text;
        if (radix == 10) {
            text = argument.toString();
        } else if (mask == 0) {
            text = ((BigInteger) argument).toString(radix);
        } else {
            refuseFlags("( +");
            text = Long.toUnsignedString(((Number) argument).longValue() & mask, radix);
        }
        if (flags.isEmpty() && locale == Locale.US) {
            return text;
        }
        boolean isNegative = text.startsWith("-");
        String digits = isNegative ? text.substring(1) : text;
        String prefix = !has('#') ? "" : radix == 16 ? "0x" : "0";
        return signed(
            isNegative,
            prefix,
            radix == 10 ? localize(digits, locale) : digits,
            has('0')
        );
    }

    private String floatingPoint(Object argument, Locale locale) {
        boolean isNegative;
        String magnitude;
        if (argument instanceof Double || argument instanceof Float) {
            double value = ((Number) argument).doubleValue();
            isNegative = Double.compare(value, 0.0) < 0;
            magnitude = Double.toString(Math.abs(value));
            if (!Double.isFinite(value)) {
                return value != value ? magnitude : signed(isNegative, "", magnitude, false);
            }
        } else if (argument instanceof BigDecimal && conversion != 'a') {
            BigDecimal value = (BigDecimal) argument;
            if (conversion == 'g' || (conversion == 'e' && value.signum() == 0)) {
                throw Unsupported.stop("formatting the BigDecimal " + value + " with " + this);
            }
            isNegative = value.signum() < 0;
            magnitude = value.abs().toString();
        } else {
            throw mismatch(argument);
        }
        return signed(isNegative, "", localize(round(magnitude), locale), has('0'));
    }

    /** Java rounds the digits that {@code toString} gives, half up, and not the exact binary value. */
    private String round(String magnitude) {
        int places = precision == ABSENT ? 6 : precision;
        String point = places == 0 && has('#') ? "." : "";
        switch (conversion) {
            case 'f':
                return fixed(magnitude, places) + point;
            case 'e':
                return scientific(magnitude, places).replace("e", point + "e");
            case 'g':
                places = Math.max(places - 1, 0);
                String text = scientific(magnitude, places);
                int exponent = Integer.parseInt(text.substring(text.indexOf('e') + 1));
                return exponent < -4 || exponent > places
                    ? text
                    : fixed(magnitude, places - exponent);
            default:
                throw Unsupported.stop("the format " + this);
        }
    }

    private String localize(String number, Locale locale) {
        String text = number.replace('.', locale.decimalSeparator());
        if (!has(',')) {
            return text;
        }
        int wholeDigits = 0;
        while (wholeDigits < text.length() && Character.isDigit(text.charAt(wholeDigits))) {
            wholeDigits++;
        }
        StringBuilder grouped = new StringBuilder(text);
        for (int at = wholeDigits - 3; at > 0; at -= 3) {
            grouped.insert(at, locale.groupingSeparator());
        }
        return grouped.toString();
    }

    private String signed(boolean isNegative, String prefix, String digits, boolean padsWithZeros) {
        String open = isNegative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
        String close = isNegative && has('(') ? ")" : "";
        int zeros = width - open.length() - prefix.length() - digits.length() - close.length();
        return (
            open + prefix + (padsWithZeros && zeros > 0 ? "0".repeat(zeros) : "") + digits + close
        );
    }

    private String date(Object argument, Locale locale) {
        if (argument instanceof TemporalAccessor) {
            return TemporalConversion.format((TemporalAccessor) argument, conversion, locale);
        }
        Date date =
            argument instanceof Long
                ? new Date((Long) argument)
                : argument instanceof Calendar
                  ? ((Calendar) argument).getTime()
                  : argument instanceof Date
                    ? (Date) argument
                    : null;
        if (date == null) {
            throw mismatch(argument);
        }
        if (conversion == 's' || conversion == 'Q') {
            return String.valueOf(date.getTime() / (conversion == 's' ? 1000 : 1));
        }
        SimpleDateFormat format = new SimpleDateFormat(datePattern(), locale);
        if (argument instanceof Calendar) {
            format.setTimeZone(((Calendar) argument).getTimeZone());
        }
        String text = format.format(date);
        return conversion == 'p'
            ? text.toLowerCase()
            : conversion == 'C'
              ? text.substring(0, 2)
              : text;
    }

    /** One for each of {@code DATE_CONVERSIONS}. */
    private String datePattern() {
        String[] patterns = {
            "HH",
            "hh",
            "H",
            "h",
            "mm",
            "ss",
            "SSS",
            "SSS000000",
            "a",
            "Z",
            "z",
            null,
            null,
            "MMMM",
            "MMM",
            "MMM",
            "EEEE",
            "EEE",
            "yyyy",
            "yyyy",
            "yy",
            "DDD",
            "MM",
            "dd",
            "d",
            "HH:mm",
            "HH:mm:ss",
            "hh:mm:ss a",
            "MM/dd/yy",
            "yyyy-MM-dd",
            "EEE MMM dd HH:mm:ss z yyyy",
        };
        return patterns[DATE_CONVERSIONS.indexOf(conversion)];
    }

    private IllegalFormatException mismatch(Object argument) {
        return new IllegalFormatConversionException(conversion, argument.getClass());
    }

    private String truncate(String text) {
        return precision == ABSENT || precision >= text.length()
            ? text
            : text.substring(0, precision);
    }

    private String justify(String text) {
        if (width <= text.length()) {
            return text;
        }
        String padding = " ".repeat(width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    public String toString() {
        return (
            "%" +
            flagsAmong("-#+ 0,(<") +
            (index > 0 && !has('<') && takesArgument() ? index + "$" : "") +
            (width == ABSENT ? "" : "" + width) +
            (precision == ABSENT ? "" : "." + precision) +
            (!isDate ? "" : isUpperCase ? "T" : "t") +
            (isUpperCase ? Character.toUpperCase(conversion) : conversion)
        );
    }
}
