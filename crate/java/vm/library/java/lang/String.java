package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whatever loops over the characters is native. */
public final class String implements Serializable, Comparable<String>, CharSequence {

    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveOrder();

    // For each constructor, the compiler calls the `create` that has the same parameters.

    public String() {}

    public String(String original) {}

    public String(StringBuilder builder) {}

    public String(StringBuffer buffer) {}

    public String(char[] value) {}

    public String(char[] value, int offset, int count) {}

    public String(int[] codePoints, int offset, int count) {}

    public String(byte[] bytes) {}

    public String(byte[] bytes, int offset, int length) {}

    public String(byte[] bytes, String charsetName) throws UnsupportedEncodingException {}

    public String(byte[] bytes, int offset, int length, String charsetName)
        throws UnsupportedEncodingException {}

    public String(byte[] bytes, Charset charset) {}

    public String(byte[] bytes, int offset, int length, Charset charset) {}

    private static String create() {
        return create("");
    }

    private static String create(StringBuilder builder) {
        return create(builder.toString());
    }

    private static String create(StringBuffer buffer) {
        return create(buffer.toString());
    }

    private static String create(char[] value) {
        return valueOf(value, 0, value.length);
    }

    private static String create(char[] value, int offset, int count) {
        return valueOf(value, offset, count);
    }

    private static String create(int[] codePoints, int offset, int count) {
        checkSlice(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder();
        for (int i = offset; i < offset + count; i++) {
            if (!Character.isValidCodePoint(codePoints[i])) {
                throw new IllegalArgumentException(valueOf(codePoints[i]));
            }
            text.appendCodePoint(codePoints[i]);
        }
        return create(text);
    }

    private static String create(byte[] bytes) {
        return create(bytes, 0, bytes.length, StandardCharsets.UTF_8);
    }

    private static String create(byte[] bytes, int offset, int length) {
        return create(bytes, offset, length, StandardCharsets.UTF_8);
    }

    private static String create(byte[] bytes, String charsetName)
        throws UnsupportedEncodingException {
        return create(bytes, 0, bytes.length, Charset.forEncoding(charsetName));
    }

    private static String create(byte[] bytes, int offset, int length, String charsetName)
        throws UnsupportedEncodingException {
        return create(bytes, offset, length, Charset.forEncoding(charsetName));
    }

    private static String create(byte[] bytes, Charset charset) {
        return create(bytes, 0, bytes.length, charset);
    }

    private static String create(byte[] bytes, int offset, int length, Charset charset) {
        checkSlice(offset, length, bytes.length);
        return charset.toText(bytes, offset, length);
    }

    public static String valueOf(Object value) {
        return value == null ? "null" : value.toString();
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static String valueOf(char[] data) {
        return valueOf(data, 0, data.length);
    }

    public static String copyValueOf(char[] data) {
        return valueOf(data);
    }

    public static String copyValueOf(char[] data, int offset, int count) {
        return valueOf(data, offset, count);
    }

    public static String format(String format, Object... args) {
        return new Formatter().format(format, args).toString();
    }

    public static String format(Locale locale, String format, Object... args) {
        return new Formatter(locale).format(format, args).toString();
    }

    public String formatted(Object... args) {
        return format(this, args);
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        StringJoiner joiner = new StringJoiner(delimiter.toString());
        for (CharSequence element : elements) {
            joiner.add(element);
        }
        return joiner.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        StringJoiner joiner = new StringJoiner(Objects.requireNonNull(delimiter));
        for (CharSequence element : Objects.requireNonNull(elements)) {
            joiner.add(element);
        }
        return joiner.toString();
    }

    public String toString() {
        return this;
    }

    public byte[] getBytes() {
        return StandardCharsets.UTF_8.toBytes(this);
    }

    public byte[] getBytes(String charsetName) throws UnsupportedEncodingException {
        return Charset.forEncoding(charsetName).toBytes(this);
    }

    public byte[] getBytes(Charset charset) {
        return Objects.requireNonNull(charset).toBytes(this);
    }

    public int codePointAt(int index) {
        checkIndex(index, length());
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > length()) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public boolean contains(CharSequence s) {
        return indexOf(s.toString()) >= 0;
    }

    public boolean contentEquals(CharSequence other) {
        return equals(other.toString());
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, length());
    }

    public int lastIndexOf(String str) {
        return lastIndexOf(str, length());
    }

    public boolean regionMatches(int start, String other, int otherStart, int count) {
        return regionMatches(false, start, other, otherStart, count);
    }

    public boolean regionMatches(
        boolean ignoreCase,
        int start,
        String other,
        int otherStart,
        int count
    ) {
        if (
            start < 0 ||
            otherStart < 0 ||
            start > (long) length() - count ||
            otherStart > (long) other.length() - count
        ) {
            return false;
        }
        if (count <= 0) {
            return true;
        }
        String mine = substring(start, start + count);
        String theirs = other.substring(otherStart, otherStart + count);
        return ignoreCase ? mine.equalsIgnoreCase(theirs) : mine.equals(theirs);
    }

    public String toLowerCase(Locale locale) {
        locale.requirePlainCasing();
        return toLowerCase();
    }

    public String toUpperCase(Locale locale) {
        locale.requirePlainCasing();
        return toUpperCase();
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String stripLeading() {
        int start = 0;
        while (start < length() && Character.isWhitespace(charAt(start))) {
            start++;
        }
        return substring(start);
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(charAt(end - 1))) {
            end--;
        }
        return substring(0, end);
    }

    public boolean isBlank() {
        return stripLeading().isEmpty();
    }

    public Stream<String> lines() {
        List<String> lines = new ArrayList<>();
        for (String line : split("\r\n?|\n", -1)) {
            lines.add(line);
        }
        if (lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        return lines.stream();
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        return replaceText(target.toString(), replacement.toString());
    }

    public boolean matches(String regex) {
        return Pattern.compile(regex).matcher(this).matches();
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        String[] parts = splitAtLiteral(regex, 0);
        return parts != null ? parts : Pattern.compile(regex).split(this, 0);
    }

    public String[] split(String regex, int limit) {
        String[] parts = splitAtLiteral(regex, limit);
        return parts != null ? parts : Pattern.compile(regex).split(this, limit);
    }

    int[] toCodePoints() {
        int[] codePoints = new int[codePointCount(0, length())];
        for (int i = 0, at = 0; i < codePoints.length; i++) {
            codePoints[i] = codePointAt(at);
            at += Character.charCount(codePoints[i]);
        }
        return codePoints;
    }

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw new StringIndexOutOfBoundsException("index " + index + ", length " + length);
        }
    }

    static void checkSlice(int offset, int count, int length) {
        if (offset < 0 || count < 0 || offset > length - count) {
            throw new StringIndexOutOfBoundsException(
                "offset " + offset + ", count " + count + ", length " + length
            );
        }
    }

    private static final class CaseInsensitiveOrder implements Comparator<String> {

        public int compare(String left, String right) {
            return left.compareToIgnoreCase(right);
        }
    }
}
