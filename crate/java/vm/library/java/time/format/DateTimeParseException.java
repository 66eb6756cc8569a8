package java.time.format;

import java.time.DateTimeException;

public class DateTimeParseException extends DateTimeException {

    private final String text;
    private final int errorIndex;

    public DateTimeParseException(String message, CharSequence text, int errorIndex) {
        this(message, text, errorIndex, null);
    }

    public DateTimeParseException(
        String message,
        CharSequence text,
        int errorIndex,
        Throwable cause
    ) {
        super(message, cause);
        this.text = text.toString();
        this.errorIndex = errorIndex;
    }

    public String getParsedString() {
        return text;
    }

    public int getErrorIndex() {
        return errorIndex;
    }
}
