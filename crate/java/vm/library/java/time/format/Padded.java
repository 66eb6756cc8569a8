package java.time.format;

import java.time.DateTimeException;

/** Another part, filled from the left to a width. */
final class Padded implements Part {

    private final Part part;
    private final int width;
    private final String padding;

    Padded(Part part, int width, char padding) {
        this.part = part;
        this.width = width;
        this.padding = String.valueOf(padding);
    }

    public boolean print(Printing out) {
        int start = out.text.length();
        if (!part.print(out)) return false;
        int length = out.text.length() - start;
        if (length > width) throw new DateTimeException(
            "Cannot print as output of " + length + " characters exceeds pad width of " + width
        );
        out.text.insert(start, padding.repeat(width - length));
        return true;
    }

    public int parse(Parsing in, int at) {
        int end = Math.min(at + width, in.text.length());
        if (at == end || (in.isStrict && end < at + width)) return ~at;
        int start = at;
        while (start < end && in.has(start, padding)) start++;
        String whole = in.text;
        in.text = whole.substring(0, end);
        int reached = part.parse(in, start);
        in.text = whole;
        // The JDK reports the sum of the two indices.
        return reached != end && in.isStrict ? ~(at + start) : reached;
    }
}
