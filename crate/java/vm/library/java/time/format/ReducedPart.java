package java.time.format;

import java.time.temporal.TemporalField;
import java.util.Locale;
import java.util.function.Function;

/** The last digits of a number that is taken to lie just above a base, such as a year of two digits. */
final class ReducedPart extends NumberPart {

    private final long base;
    private final long span;

    ReducedPart(Function<Locale, TemporalField> fieldIn, int minWidth, int maxWidth, long base) {
        super(fieldIn, minWidth, maxWidth, SignStyle.NOT_NEGATIVE);
        this.base = base;
        span = powerOfTen(minWidth);
    }

    long shown(long value) {
        return (
            Math.abs(value) % (value >= base && value < base + span ? span : powerOfTen(maxWidth))
        );
    }

    long meant(long value, int digits) {
        return digits == minWidth && value >= 0
            ? base + Math.floorMod((base > 0 ? value : -value) - base, span)
            : value;
    }

    boolean keepsToWidth(Parsing in) {
        return in.isStrict;
    }

    static long powerOfTen(int exponent) {
        long power = 1;
        for (int i = 0; i < exponent; i++) power *= 10;
        return power;
    }
}
