package javax.xml.transform;

public class TransformerException extends Exception {

    public TransformerException(String message) {
        super(message);
    }

    public TransformerException(Throwable cause) {
        super(cause);
    }
}
