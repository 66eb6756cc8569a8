package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String str) {
        this(str, " \t\n\r\f", false);
    }

    public StringTokenizer(String str, String delimiters) {
        this(str, delimiters, false);
    }

    public StringTokenizer(String str, String delimiters, boolean returnsDelimiters) {
        if (str == null) {
            throw new NullPointerException("Cannot invoke \"String.length()\" because \"str\" is null");
        }
        this.text = str;
        this.delimiters = delimiters;
        this.returnsDelimiters = returnsDelimiters;
    }

    public boolean hasMoreTokens() {
        return tokenStart(text, delimiters, returnsDelimiters, position) >= 0;
    }

    public String nextToken() {
        int start = tokenStart(text, delimiters, returnsDelimiters, position);
        if (start < 0) {
            position = text.length();
            throw new NoSuchElementException();
        }
        position = tokenEnd(text, delimiters, start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    public Object nextElement() {
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = position; (at = tokenStart(text, delimiters, returnsDelimiters, at)) >= 0; count++) {
            at = tokenEnd(text, delimiters, at);
        }
        return count;
    }
}
