package java.time.format;

import java.time.DateTimeException;
import java.time.temporal.TemporalField;
import java.util.Locale;
import java.util.function.Function;

class NumberPart implements Part, Cloneable {

    /** What a lenient parser reads of a number whose width is free. */
    static final int LENIENT_WIDTH = 9;

    /** A week's fields depend on the locale. */
    final Function<Locale, TemporalField> fieldIn;
    final int minWidth;
    final int maxWidth;
    private final SignStyle signStyle;
    /** The digits that it must leave for the numbers that touch it, as `yyyy` does in `yyyyMMdd`. */
    private int reserved;
    /** Whether it touches another number, and so keeps to its width even for a lenient parser. */
    private boolean isPinned;

    NumberPart(
        Function<Locale, TemporalField> fieldIn,
        int minWidth,
        int maxWidth,
        SignStyle signStyle
    ) {
        this.fieldIn = fieldIn;
        this.minWidth = minWidth;
        this.maxWidth = maxWidth;
        this.signStyle = signStyle;
    }

    final boolean hasFixedWidth() {
        return minWidth == maxWidth && signStyle == SignStyle.NOT_NEGATIVE;
    }

    final NumberPart reserving(int digits) {
        NumberPart copy = copy();
        copy.reserved += digits;
        copy.isPinned = hasFixedWidth();
        return copy;
    }

    final NumberPart pinned() {
        NumberPart copy = copy();
        copy.reserved = 0;
        copy.isPinned = true;
        return copy;
    }

    private NumberPart copy() {
        try {
            return (NumberPart) clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    // What ReducedPart overrides

    long shown(long value) {
        return value;
    }

    long meant(long value, int digits) {
        return value;
    }

    boolean keepsToWidth(Parsing in) {
        return in.isStrict || isPinned;
    }

    public boolean print(Printing out) {
        TemporalField field = fieldIn.apply(out.locale);
        if (out.skips(field)) return false;
        long value = shown(out.temporal.getLong(field));
        String digits = Long.toUnsignedString(Math.abs(value));
        if (digits.length() > maxWidth) throw unprintable(
            field,
            value,
            "exceeds the maximum print width of " + maxWidth
        );
        if (value < 0) {
            if (signStyle == SignStyle.NOT_NEGATIVE) throw unprintable(
                field,
                value,
                "cannot be negative according to the SignStyle"
            );
            if (signStyle != SignStyle.NEVER) out.text.append('-');
        } else if (needsPlus(digits.length())) {
            out.text.append('+');
        }
        for (int i = digits.length(); i < minWidth; i++) out.text.append('0');
        out.text.append(digits);
        return true;
    }

    public int parse(Parsing in, int at) {
        char sign = in.charAt(at);
        boolean isSigned = sign == '+' || sign == '-';
        if (isSigned && !accepts(sign, in.isStrict)) return ~at;
        int start = isSigned ? at + 1 : at;
        int least = keepsToWidth(in) ? minWidth : 1;
        int digits = in.countDigits(
            start,
            (keepsToWidth(in) ? maxWidth : LENIENT_WIDTH) + reserved
        );
        if (digits < least) return ~start;
        digits = Math.max(least, digits - reserved);
        long value = in.number(start, digits);
        if (in.isStrict && (sign == '-' ? value == 0 : isSigned != needsPlus(digits))) return ~at;
        if (value < 0) value = in.number(start, --digits);
        return in.found(
            fieldIn.apply(in.locale),
            meant(sign == '-' ? -value : value, digits),
            start,
            start + digits
        );
    }

    private boolean needsPlus(int digits) {
        return (
            signStyle == SignStyle.ALWAYS ||
            (signStyle == SignStyle.EXCEEDS_PAD && digits > minWidth)
        );
    }

    private boolean accepts(char sign, boolean isStrict) {
        return switch (signStyle) {
            case ALWAYS, EXCEEDS_PAD -> true;
            case NORMAL -> sign == '-' || !isStrict;
            default -> !isStrict && minWidth != maxWidth;
        };
    }

    private static DateTimeException unprintable(TemporalField field, long value, String reason) {
        return new DateTimeException(
            "Field " + field + " cannot be printed as the value " + value + " " + reason
        );
    }
}
