package java.lang;

/** With one thread, the two builders differ only in name. {@code B} is the subclass, for chaining. */
abstract class AbstractStringBuilder<B extends AbstractStringBuilder<B>> implements
    Appendable,
    CharSequence {

    private char[] value;
    private int count;

    AbstractStringBuilder(int capacity) {
        value = new char[capacity];
    }

    public B append(String text) {
        if (text == null) {
            text = "null";
        }
        int length = text.length();
        if (count + length > value.length) {
            ensureCapacity(count + length);
        }
        text.getChars(0, length, value, count);
        count += length;
        return (B) this;
    }

    public B append(char c) {
        if (count == value.length) {
            ensureCapacity(count + 1);
        }
        value[count++] = c;
        return (B) this;
    }

    public B append(Object object) {
        return append(String.valueOf(object));
    }

    public B append(StringBuffer buffer) {
        return append(String.valueOf(buffer));
    }

    public B append(CharSequence text) {
        return append(String.valueOf(text));
    }

    public B append(char[] str) {
        return append(str, 0, str.length);
    }

    public B append(boolean b) {
        return append(String.valueOf(b));
    }

    public B append(int i) {
        return append(String.valueOf(i));
    }

    public B append(long l) {
        return append(String.valueOf(l));
    }

    public B append(float f) {
        return append(String.valueOf(f));
    }

    public B append(double d) {
        return append(String.valueOf(d));
    }

    public B appendCodePoint(int codePoint) {
        return append(Character.toString(codePoint));
    }

    public B append(CharSequence text, int start, int end) {
        return append(slice(text, start, end));
    }

    public B append(char[] str, int offset, int length) {
        checkRange(offset, offset + length, str.length);
        return append(String.valueOf(str, offset, length));
    }

    public B insert(int offset, String text) {
        if (offset < 0 || offset > count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        }
        return replace(offset, offset, text == null ? "null" : text);
    }

    public B insert(int offset, Object object) {
        return insert(offset, String.valueOf(object));
    }

    public B insert(int offset, CharSequence text) {
        return insert(offset, String.valueOf(text));
    }

    public B insert(int offset, char[] str) {
        return insert(offset, String.valueOf(str));
    }

    public B insert(int offset, boolean b) {
        return insert(offset, String.valueOf(b));
    }

    public B insert(int offset, char c) {
        return insert(offset, String.valueOf(c));
    }

    public B insert(int offset, int i) {
        return insert(offset, String.valueOf(i));
    }

    public B insert(int offset, long l) {
        return insert(offset, String.valueOf(l));
    }

    public B insert(int offset, float f) {
        return insert(offset, String.valueOf(f));
    }

    public B insert(int offset, double d) {
        return insert(offset, String.valueOf(d));
    }

    public B insert(int offset, CharSequence text, int start, int end) {
        return insert(offset, slice(text, start, end));
    }

    public B insert(int index, char[] str, int offset, int length) {
        checkStringRange(offset, offset + length, str.length);
        return insert(index, String.valueOf(str, offset, length));
    }

    public B replace(int start, int end, String str) {
        end = Math.min(end, count);
        checkStringRange(start, end, count);
        int growth = str.length() - (end - start);
        ensureCapacity(count + growth);
        System.arraycopy(value, end, value, end + growth, count - end);
        str.getChars(0, str.length(), value, start);
        count += growth;
        return (B) this;
    }

    public B delete(int start, int end) {
        return replace(start, end, "");
    }

    public B deleteCharAt(int index) {
        String.checkIndex(index, count);
        return replace(index, index + 1, "");
    }

    public B reverse() {
        for (int left = 0, right = count - 1; left < right; left++, right--) {
            swap(left, right);
        }
        // Surrogate pairs keep their order.
        for (int i = 0; i + 1 < count; i++) {
            if (Character.isSurrogatePair(value[i + 1], value[i])) {
                swap(i, ++i);
            }
        }
        return (B) this;
    }

    public int length() {
        return count;
    }

    public void setLength(int length) {
        if (length < 0) {
            throw new StringIndexOutOfBoundsException(length);
        }
        ensureCapacity(length);
        while (count < length) {
            value[count++] = '\0';
        }
        count = length;
    }

    public int capacity() {
        return value.length;
    }

    public void ensureCapacity(int minimum) {
        if (minimum > value.length) {
            resize(Math.max(minimum, value.length * 2 + 2));
        }
    }

    public void trimToSize() {
        resize(count);
    }

    public char charAt(int index) {
        String.checkIndex(index, count);
        return value[index];
    }

    public void setCharAt(int index, char c) {
        String.checkIndex(index, count);
        value[index] = c;
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int indexOf(String str) {
        return indexOf(str, 0);
    }

    public int indexOf(String str, int from) {
        for (int at = Math.min(Math.max(from, 0), count); at <= count - str.length(); at++) {
            if (hasAt(at, str)) {
                return at;
            }
        }
        return -1;
    }

    public int lastIndexOf(String str) {
        return lastIndexOf(str, count);
    }

    public int lastIndexOf(String str, int from) {
        for (int at = Math.min(from, count - str.length()); at >= 0; at--) {
            if (hasAt(at, str)) {
                return at;
            }
        }
        return -1;
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        checkStringRange(start, end, count);
        return start == end ? "" : String.valueOf(value, start, end - start);
    }

    public void getChars(int start, int end, char[] destination, int at) {
        checkStringRange(start, end, count);
        checkRange(at, at + end - start, destination.length);
        System.arraycopy(value, start, destination, at, end - start);
    }

    public String toString() {
        return count == 0 ? "" : String.valueOf(value, 0, count);
    }

    private boolean hasAt(int at, String str) {
        for (int i = 0; i < str.length(); i++) {
            if (value[at + i] != str.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private void resize(int capacity) {
        char[] resized = new char[capacity];
        System.arraycopy(value, 0, resized, 0, count);
        value = resized;
    }

    private void swap(int i, int j) {
        char c = value[i];
        value[i] = value[j];
        value[j] = c;
    }

    private static String slice(CharSequence text, int start, int end) {
        CharSequence whole = text == null ? "null" : text;
        checkRange(start, end, whole.length());
        return whole.subSequence(start, end).toString();
    }

    private static void checkRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new IndexOutOfBoundsException(
                "start " + start + ", end " + end + ", length " + length
            );
        }
    }

    private static void checkStringRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new StringIndexOutOfBoundsException(
                "start " + start + ", end " + end + ", length " + length
            );
        }
    }
}
