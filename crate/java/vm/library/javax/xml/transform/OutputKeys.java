package javax.xml.transform;

public class OutputKeys {

    public static final String ENCODING = "encoding";
    public static final String INDENT = "indent";
    public static final String METHOD = "method";
    public static final String OMIT_XML_DECLARATION = "omit-xml-declaration";

    private OutputKeys() {}
}
