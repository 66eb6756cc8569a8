package java.time;

/** The pieces of ISO 8601 that each `toString` is made of. */
final class IsoText {

    static StringBuilder padded(StringBuilder text, long value, int width) {
        if (value < 0) text.append('-');
        String digits = Long.toString(Math.abs(value));
        for (int i = digits.length(); i < width; i++) text.append('0');
        return text.append(digits);
    }

    static StringBuilder date(StringBuilder text, int year, int month, int day) {
        padded(year > 9999 ? text.append('+') : text, year, 4);
        padded(text.append('-'), month, 2);
        return padded(text.append('-'), day, 2);
    }

    static StringBuilder clock(StringBuilder text, int secondOfDay, boolean withSeconds) {
        padded(text, secondOfDay / 3600, 2);
        padded(text.append(':'), (secondOfDay / 60) % 60, 2);
        return withSeconds ? padded(text.append(':'), secondOfDay % 60, 2) : text;
    }

    /** How many of a fraction's nine digits are needed, if they go in groups of that size. */
    static int digitsNeeded(long nanos, int group) {
        int digits = 9;
        for (; digits > 0 && nanos % 10 == 0; nanos /= 10) digits--;
        return ((digits + group - 1) / group) * group;
    }

    /** The point and the first digits of a fraction of a second. */
    static StringBuilder fraction(StringBuilder text, long nanos, int digits) {
        return digits == 0 ? text : firstDigits(text.append('.'), nanos, digits);
    }

    static StringBuilder firstDigits(StringBuilder text, long nanos, int digits) {
        padded(text, nanos, 9).setLength(text.length() - 9 + digits);
        return text;
    }
}
