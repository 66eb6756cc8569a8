package javax.xml.parsers;

public class DocumentBuilderFactory {

    protected DocumentBuilderFactory() {}

    public static DocumentBuilderFactory newInstance() {
        return new DocumentBuilderFactory();
    }

    public DocumentBuilder newDocumentBuilder() throws ParserConfigurationException {
        return new DocumentBuilder();
    }
}
