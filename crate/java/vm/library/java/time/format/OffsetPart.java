package java.time.format;

import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.time.*;
import java.util.Objects;
import shufflescope.Unsupported;

/** An offset in the shape of a pattern such as `+HH:MM:ss`, where a part in small letters is left out if it is zero. */
final class OffsetPart implements Part {

    static final OffsetPart ID = new OffsetPart("+HH:MM:ss", "Z");

    private final String zeroText;
    private final boolean hasColons;
    /** Of hours, minutes and seconds: how many are always there, and how many may be. */
    private final int required;
    private final int allowed;

    OffsetPart(String pattern, String zeroText) {
        if (
            !pattern.matches("\\+HH?((:?)(mm(\\2ss)?|MM(\\2ss|\\2SS)?))?")
        ) throw new IllegalArgumentException("Invalid zone offset pattern: " + pattern);
        if (!pattern.startsWith("+HH")) throw Unsupported.stop("the offset pattern " + pattern);
        this.zeroText = Objects.requireNonNull(zeroText, "noOffsetText");
        hasColons = pattern.contains(":");
        required = pattern.contains("SS") ? 3 : pattern.contains("MM") ? 2 : 1;
        allowed = pattern.replace(":", "").length() / 2;
    }

    public boolean print(Printing out) {
        if (out.skips(OFFSET_SECONDS)) return false;
        long offset = out.temporal.getLong(OFFSET_SECONDS);
        long[] parts = {
            Math.abs(offset) / 3600,
            (Math.abs(offset) / 60) % 60,
            Math.abs(offset) % 60,
        };
        int count = allowed;
        while (count > 0 && parts[count - 1] == 0) count--;
        if (count == 0) {
            out.text.append(zeroText);
            return true;
        }
        out.text.append(offset < 0 ? '-' : '+');
        for (int i = 0; i < Math.max(count, required); i++) IsoText.padded(
            i > 0 && hasColons ? out.text.append(':') : out.text,
            parts[i],
            2
        );
        return true;
    }

    public int parse(Parsing in, int at) {
        if (!zeroText.isEmpty() && in.has(at, zeroText)) return in.found(
            OFFSET_SECONDS,
            0,
            at,
            at + zeroText.length()
        );
        char sign = in.charAt(at);
        boolean colons = hasColons || (!in.isStrict && allowed == 1 && in.charAt(at + 3) == ':');
        int end = at + 1;
        int count = 0;
        long seconds = 0;
        for (
            int unit = 3600;
            (sign == '+' || sign == '-') && count < (in.isStrict ? allowed : 3);
            unit /= 60, count++
        ) {
            int start = count > 0 && colons ? end + 1 : end;
            if (
                (start > end && in.charAt(end) != ':') ||
                in.countDigits(start, 2) < 2 ||
                in.number(start, 2) > 59
            ) break;
            seconds += unit * in.number(start, 2);
            end = start + 2;
        }
        if (count < (in.isStrict ? required : 1)) return zeroText.isEmpty()
            ? in.found(OFFSET_SECONDS, 0, at, at)
            : ~at;
        if (seconds >= Temporals.SECONDS_PER_DAY) throw new DateTimeException(
            "Value out of range: Hour[0-23], Minute[0-59], Second[0-59]"
        );
        return in.found(OFFSET_SECONDS, sign == '-' ? -seconds : seconds, at, end);
    }
}
