package java.time.temporal;

import java.io.Serializable;
import java.time.DateTimeException;

public final class ValueRange implements Serializable {

    private final long minimum;
    private final long largestMinimum;
    private final long smallestMaximum;
    private final long maximum;

    private ValueRange(long minimum, long largestMinimum, long smallestMaximum, long maximum) {
        this.minimum = minimum;
        this.largestMinimum = largestMinimum;
        this.smallestMaximum = smallestMaximum;
        this.maximum = maximum;
    }

    public static ValueRange of(long minimum, long maximum) {
        require(minimum <= maximum, "Minimum value must be less than maximum value");
        return of(minimum, minimum, maximum, maximum);
    }

    public static ValueRange of(long minimum, long smallestMaximum, long maximum) {
        require(
            minimum <= smallestMaximum,
            "Minimum value must be less than smallest maximum value"
        );
        return of(minimum, minimum, smallestMaximum, maximum);
    }

    public static ValueRange of(
        long minimum,
        long largestMinimum,
        long smallestMaximum,
        long maximum
    ) {
        require(
            minimum <= largestMinimum,
            "Smallest minimum value must be less than largest minimum value"
        );
        require(
            smallestMaximum <= maximum,
            "Smallest maximum value must be less than largest maximum value"
        );
        require(
            largestMinimum <= maximum,
            "Largest minimum value must be less than largest maximum value"
        );
        require(
            minimum <= smallestMaximum,
            "Smallest minimum value must be less than smallest maximum value"
        );
        return new ValueRange(minimum, largestMinimum, smallestMaximum, maximum);
    }

    private static void require(boolean holds, String message) {
        if (!holds) throw new IllegalArgumentException(message);
    }

    public long getMinimum() {
        return minimum;
    }

    public long getLargestMinimum() {
        return largestMinimum;
    }

    public long getSmallestMaximum() {
        return smallestMaximum;
    }

    public long getMaximum() {
        return maximum;
    }

    public boolean isFixed() {
        return minimum == largestMinimum && smallestMaximum == maximum;
    }

    public boolean isIntValue() {
        return minimum >= Integer.MIN_VALUE && maximum <= Integer.MAX_VALUE;
    }

    public boolean isValidValue(long value) {
        return value >= minimum && value <= maximum;
    }

    public boolean isValidIntValue(long value) {
        return isIntValue() && isValidValue(value);
    }

    public long checkValidValue(long value, TemporalField field) {
        if (!isValidValue(value)) throw invalid(value, field);
        return value;
    }

    public int checkValidIntValue(long value, TemporalField field) {
        if (!isValidIntValue(value)) throw invalid(value, field);
        return (int) value;
    }

    private DateTimeException invalid(long value, TemporalField field) {
        return new DateTimeException(
            "Invalid value" +
                (field == null ? "" : " for " + field) +
                " (valid values " +
                this +
                "): " +
                value
        );
    }

    public boolean equals(Object other) {
        return other instanceof ValueRange && other.toString().equals(toString());
    }

    public int hashCode() {
        return Long.hashCode(
            minimum +
                (largestMinimum << 16) +
                (largestMinimum >> 48) +
                (smallestMaximum << 32) +
                (smallestMaximum >> 32) +
                (maximum << 48) +
                (maximum >> 16)
        );
    }

    public String toString() {
        return either(minimum, largestMinimum) + " - " + either(smallestMaximum, maximum);
    }

    private static String either(long a, long b) {
        return a == b ? String.valueOf(a) : a + "/" + b;
    }
}
