package org.apache.commons.lang.exception;

public class NestableRuntimeException extends RuntimeException {

    public NestableRuntimeException() {}

    public NestableRuntimeException(String message) {
        super(message);
    }

    public NestableRuntimeException(Throwable cause) {
        super(cause);
    }

    public NestableRuntimeException(String message, Throwable cause) {
        super(message, cause);
    }
}
