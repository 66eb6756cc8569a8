package org.apache.commons.cli;

public class ParseException extends Exception {

    public ParseException(String message) {
        super(message);
    }

    public ParseException(Throwable cause) {
        super(cause);
    }

    public static ParseException wrap(Throwable fault) {
        if (
            fault instanceof UnsupportedOperationException
        ) throw (UnsupportedOperationException) fault;
        return fault instanceof ParseException ? (ParseException) fault : new ParseException(fault);
    }
}
