package java.security;

public class InvalidParameterException extends IllegalArgumentException {

    public InvalidParameterException() {}

    public InvalidParameterException(String message) {
        super(message);
    }
}
