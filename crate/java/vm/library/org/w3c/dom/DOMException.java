package org.w3c.dom;

public class DOMException extends RuntimeException {

    public static final short HIERARCHY_REQUEST_ERR = 3;
    public static final short WRONG_DOCUMENT_ERR = 4;
    public static final short INVALID_CHARACTER_ERR = 5;
    public static final short NOT_FOUND_ERR = 8;

    public short code;

    public DOMException(short code, String message) {
        super(message);
        this.code = code;
    }
}
