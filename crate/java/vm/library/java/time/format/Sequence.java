package java.time.format;

import java.util.List;

/** Parts in a row. An optional sequence is left out as a whole if one of them does not fit. */
final class Sequence implements Part {

    final Part[] parts;
    private final boolean isOptional;

    Sequence(List<Part> parts, boolean isOptional) {
        this.parts = parts.toArray(new Part[0]);
        this.isOptional = isOptional;
    }

    public boolean print(Printing out) {
        int start = out.text.length();
        if (isOptional) out.optionalDepth++;
        for (Part part : parts) {
            if (!part.print(out)) {
                out.text.setLength(start);
                break;
            }
        }
        if (isOptional) out.optionalDepth--;
        return true;
    }

    public int parse(Parsing in, int at) {
        Parsed before = isOptional ? in.parsed.copy() : null;
        int end = at;
        for (int i = 0; i < parts.length && end >= 0; i++) end = parts[i].parse(in, end);
        if (end >= 0 || !isOptional) return end;
        in.parsed = before;
        return at;
    }
}
