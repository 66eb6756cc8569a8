package shufflescope.xml;

import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

final class XmlDocument extends XmlNode implements Document {

    /** Counts the changes to the tree's shape. */
    int version;
    /** What its declaration said, if that was not the default. */
    String encoding;
    boolean isStandalone;

    XmlDocument() {
        super(null, DOCUMENT_NODE, "#document", null);
    }

    static String checkName(String name) {
        if (!name.isEmpty() && XmlParser.nameEnd(name, 0) == name.length()) return name;
        throw new DOMException(
            DOMException.INVALID_CHARACTER_ERR,
            "INVALID_CHARACTER_ERR: An invalid or illegal XML character is specified."
        );
    }

    public Element createElement(String name) {
        return new XmlElement(this, checkName(name));
    }

    public Text createTextNode(String text) {
        return new Characters(this, false, text);
    }

    public Element getDocumentElement() {
        for (Node child : children) {
            if (child instanceof Element) return (Element) child;
        }
        return null;
    }

    boolean accepts(XmlNode child) {
        return child instanceof Element
            ? getDocumentElement() == null
            : child.type == COMMENT_NODE || child.type == PROCESSING_INSTRUCTION_NODE;
    }
}
