package shufflescope;

import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** What the three StringEscapeUtils share. "Version 2" is Commons Lang 2. Null gives null. */
public final class Escapes {

    private static final String CONTROLS = "\b\t\n\f\r";
    private static final String CONTROL_LETTERS = "btnfr";

    /** Writes a text again. A rule looks at one place, and either writes what is there and says how much it read, or says 0. */
    private interface Rule {
        int apply(String text, int at, StringBuilder out);
    }

    private static String rewrite(String text, Rule rule) {
        if (text == null) return null;
        StringBuilder out = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int read = rule.apply(text, at, out);
            if (read == 0) out.append(text.charAt(at++));
            at += read;
        }
        return out.toString();
    }

    /** Replaces each code point for which the function gives a text. */
    private static String replace(String text, IntFunction<String> replacement) {
        return rewrite(text, (whole, at, out) -> {
            int code = whole.codePointAt(at);
            String replaced = replacement.apply(code);
            if (replaced == null) out.appendCodePoint(code);
            else out.append(replaced);
            return Character.charCount(code);
        });
    }

    // Java and JavaScript

    /** Puts a backslash before each of `quoted`, and writes what is beyond `lastPlain` in hex. */
    public static String backslashes(String text, String quoted, int lastPlain) {
        return rewrite(text, (whole, at, out) -> {
            char c = whole.charAt(at);
            if (quoted.indexOf(c) >= 0) out.append('\\').append(c);
            else if (c >= ' ' && c <= lastPlain) out.append(c);
            else if (CONTROLS.indexOf(c) >= 0) out.append('\\').append(
                CONTROL_LETTERS.charAt(CONTROLS.indexOf(c))
            );
            else out.append("\\u").append(
                Integer.toHexString(0x10000 | c)
                    .substring(1)
                    .toUpperCase()
            );
            return 1;
        });
    }

    /** A backslash before anything that has no meaning is dropped. */
    public static String withoutBackslashes(String text) {
        return rewrite(text, (whole, at, out) -> {
            if (whole.charAt(at) != '\\') return 0;
            if (at + 1 == whole.length()) return 1;
            char next = whole.charAt(at + 1);
            if (next == 'u') return readHex(whole, at, out);
            if (isOctal(whole, at + 1)) return readOctal(whole, at, out);
            out.append(meaningOf(next));
            return 2;
        });
    }

    /** Version 2 has no octal, keeps a last backslash, and drops a hex escape that is cut short. */
    public static String withoutBackslashesOfVersion2(
        String text,
        BiFunction<String, Throwable, RuntimeException> fault
    ) {
        return rewrite(text, (whole, at, out) -> {
            if (whole.charAt(at) != '\\' || at + 1 == whole.length()) return 0;
            if (whole.charAt(at + 1) != 'u') {
                out.append(meaningOf(whole.charAt(at + 1)));
                return 2;
            }
            if (at + 6 <= whole.length()) out.append(hex(whole.substring(at + 2, at + 6), fault));
            return 6;
        });
    }

    private static char meaningOf(char escaped) {
        int index = CONTROL_LETTERS.indexOf(escaped);
        return index < 0 ? escaped : CONTROLS.charAt(index);
    }

    private static boolean isOctal(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '7';
    }

    private static int readOctal(String text, int at, StringBuilder out) {
        int most = text.charAt(at + 1) <= '3' ? 3 : 2;
        int digits = 1;
        while (digits < most && isOctal(text, at + 1 + digits)) digits++;
        out.append((char) Integer.parseInt(text.substring(at + 1, at + 1 + digits), 8));
        return 1 + digits;
    }

    private static int readHex(String text, int at, StringBuilder out) {
        int start = at + 1;
        while (text.startsWith("u", start)) start++;
        if (text.startsWith("+", start)) start++;
        if (start + 4 > text.length()) throw new IllegalArgumentException(
            "Less than 4 hex digits in unicode value: '" +
                text.substring(at) +
                "' due to end of CharSequence"
        );
        out.append(hex(text.substring(start, start + 4), IllegalArgumentException::new));
        return start + 4 - at;
    }

    private static char hex(String digits, BiFunction<String, Throwable, RuntimeException> fault) {
        try {
            return (char) Integer.parseInt(digits, 16);
        } catch (NumberFormatException e) {
            throw fault.apply("Unable to parse unicode value: " + digits, e);
        }
    }

    // HTML and XML

    public static String entities(String text, Entities entities) {
        return replace(text, entities::reference);
    }

    /** Version 2 also writes a number for each UTF-16 unit beyond ASCII. */
    public static String entitiesOfVersion2(String text, Entities entities) {
        return rewrite(text, (whole, at, out) -> {
            char c = whole.charAt(at);
            String reference = entities.reference(c);
            if (reference == null && c <= 0x7F) return 0;
            out.append(reference != null ? reference : numbered(c));
            return 1;
        });
    }

    /** Leaves out what XML cannot hold. XML 1.1 can hold more control characters than 1.0, as numbers. */
    public static String xml(String text, boolean allowsControls) {
        return replace(text, code -> {
            if (
                code == 0 || code == 0xFFFE || code == 0xFFFF || (code >= 0xD800 && code <= 0xDFFF)
            ) return "";
            if (code < ' ' && "\t\n\r".indexOf(code) < 0) return allowsControls
                ? numbered(code)
                : "";
            return code >= 0x7F && code <= 0x9F && code != 0x85
                ? numbered(code)
                : Entities.XML.reference(code);
        });
    }

    /** Version 2 allows a sign before a number, and no number beyond 16 bits. */
    public static String withoutEntities(String text, Entities entities, boolean isVersion2) {
        return rewrite(text, (whole, at, out) -> {
            if (whole.charAt(at) != '&') return 0;
            int end = at + 1;
            while (end < whole.length() && whole.charAt(end) != ';' && whole.charAt(end) != '&')
                end++;
            if (!whole.startsWith(";", end)) return 0;
            String name = whole.substring(at + 1, end);
            int code = name.startsWith("#") ? number(name, isVersion2) : entities.code(name);
            if (code == -1 || (isVersion2 && code > 0xFFFF)) return 0;
            if (code > 0xFFFF) out.append(Character.toChars(code));
            else out.append((char) code);
            return end + 1 - at;
        });
    }

    /** Of `#60` or `#x3C`. -1 if it is neither. */
    private static int number(String name, boolean allowsSign) {
        boolean isHex = name.startsWith("#x") || name.startsWith("#X");
        String digits = name.substring(isHex ? 2 : 1);
        if (!allowsSign && !digits.matches("\\p{XDigit}+")) return -1;
        try {
            return Integer.parseInt(digits, isHex ? 16 : 10);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private static String numbered(int code) {
        return "&#" + code + ";";
    }

    // CSV and the shell

    public static String csv(String text) {
        return text != null && needsQuotes(text) ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    /** Commons Lang takes quotes off only where they were needed. */
    public static String withoutCsvQuotes(String text, boolean keepsNeedless) {
        if (text == null || !text.startsWith("\"") || !text.endsWith("\"")) return text;
        String inner = text.substring(1, text.length() - 1);
        return keepsNeedless && !needsQuotes(inner) ? text : inner.replace("\"\"", "\"");
    }

    private static boolean needsQuotes(String text) {
        return (
            text.contains(",") || text.contains("\"") || text.contains("\r") || text.contains("\n")
        );
    }

    public static String shell(String text) {
        return text == null
            ? null
            : text.replaceAll("\r?\n", "").replaceAll("[|&;<>()$`\\\\\"' \t*?\\[#~=%]", "\\\\$0");
    }

    public static String withoutShellEscapes(String text) {
        return text == null ? null : text.replaceAll("(?s)\\\\(.?)", "$1");
    }
}
