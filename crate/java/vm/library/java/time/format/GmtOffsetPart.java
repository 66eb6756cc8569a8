package java.time.format;

import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.CalendarNames;

/** An offset as `GMT+8`, or in full as `GMT+08:00`. */
final class GmtOffsetPart implements Part {

    private final boolean isFull;
    private final Pattern syntax;

    GmtOffsetPart(boolean isFull) {
        this.isFull = isFull;
        syntax = Pattern.compile(
            isFull ? "(\\d\\d):(\\d\\d)(?::(\\d\\d))?" : "(\\d\\d?)(?::(\\d\\d)(?::(\\d\\d))?)?"
        );
    }

    public boolean print(Printing out) {
        if (out.skips(OFFSET_SECONDS)) return false;
        CalendarNames.requireKnown(out.locale);
        String id = ZoneOffset.ofTotalSeconds(out.temporal.get(OFFSET_SECONDS)).getId();
        out.text
            .append("GMT")
            .append(id.equals("Z") ? "" : isFull ? id : id.replaceAll("(?<=[-+])0|:00$", ""));
        return true;
    }

    public int parse(Parsing in, int at) {
        if (!in.has(at, "GMT")) return ~at;
        char sign = in.charAt(at + 3);
        if (sign != '+' && sign != '-') return in.found(OFFSET_SECONDS, 0, at, at + 3);
        Matcher match = syntax.matcher(in.text).region(at + 4, in.text.length());
        if (!match.lookingAt()) return ~at;
        long seconds = 0;
        for (int group = 1; group <= 3; group++) seconds =
            60 * seconds + (match.group(group) == null ? 0 : Integer.parseInt(match.group(group)));
        return in.found(OFFSET_SECONDS, sign == '-' ? -seconds : seconds, at, match.end());
    }
}
