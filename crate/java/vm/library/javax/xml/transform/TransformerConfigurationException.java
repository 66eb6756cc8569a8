package javax.xml.transform;

public class TransformerConfigurationException extends TransformerException {

    public TransformerConfigurationException(String message) {
        super(message);
    }
}
