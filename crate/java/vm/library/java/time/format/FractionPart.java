package java.time.format;

import java.math.BigInteger;
import java.time.IsoText;
import java.time.Temporals;
import java.time.temporal.TemporalField;

/** How far a field is through its range, in decimal places. */
final class FractionPart extends NumberPart {

    private final TemporalField field;
    private final boolean hasPoint;

    FractionPart(TemporalField field, int minWidth, int maxWidth, boolean hasPoint) {
        super(locale -> field, minWidth, maxWidth, SignStyle.NOT_NEGATIVE);
        this.field = field;
        this.hasPoint = hasPoint;
    }

    public boolean print(Printing out) {
        if (out.skips(field)) return false;
        long value = field.range().checkValidValue(out.temporal.getLong(field), field);
        long billionths = scale(
            value - field.range().getMinimum(),
            Temporals.NANOS_PER_SECOND,
            span()
        );
        int digits = Math.min(Math.max(IsoText.digitsNeeded(billionths, 1), minWidth), maxWidth);
        if (hasPoint) IsoText.fraction(out.text, billionths, digits);
        else IsoText.firstDigits(out.text, billionths, digits);
        return true;
    }

    public int parse(Parsing in, int at) {
        int least = in.isStrict ? minWidth : 0;
        if (at == in.text.length() || (hasPoint && in.charAt(at) != '.')) return least > 0
            ? ~at
            : at;
        int start = hasPoint ? at + 1 : at;
        int digits = in.countDigits(start, in.isStrict ? maxWidth : LENIENT_WIDTH);
        if (digits < least) return ~start;
        long value = scale(in.number(start, digits), span(), ReducedPart.powerOfTen(digits));
        return in.found(field, field.range().getMinimum() + value, start, start + digits);
    }

    private long span() {
        return field.range().getMaximum() - field.range().getMinimum() + 1;
    }

    private static long scale(long value, long times, long over) {
        if (value <= Long.MAX_VALUE / times) return (value * times) / over;
        return BigInteger.valueOf(value)
            .multiply(BigInteger.valueOf(times))
            .divide(BigInteger.valueOf(over))
            .longValue();
    }
}
