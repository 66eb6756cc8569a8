package shufflescope.xml;

import java.util.Map;
import java.util.TreeMap;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

final class XmlElement extends XmlNode implements Element {

    /** As in the JDK, they are in order of name. */
    final Map<String, Attribute> attributes = new TreeMap<>();

    XmlElement(XmlDocument owner, String name) {
        super(owner, ELEMENT_NODE, name, null);
    }

    public String getTagName() {
        return name;
    }

    public boolean hasAttributes() {
        return !attributes.isEmpty();
    }

    public boolean hasAttribute(String name) {
        return attributes.containsKey(name);
    }

    public Attr getAttributeNode(String name) {
        return attributes.get(name);
    }

    public String getAttribute(String name) {
        return hasAttribute(name) ? attributes.get(name).value : "";
    }

    public void removeAttribute(String name) {
        attributes.remove(name);
    }

    public void setAttribute(String name, String value) {
        attributes
            .computeIfAbsent(name, absent -> new Attribute(owner, XmlDocument.checkName(name), ""))
            .value = value == null ? "" : value;
    }

    public NamedNodeMap getAttributes() {
        return new NamedNodeMap() {
            public int getLength() {
                return attributes.size();
            }

            public Node getNamedItem(String name) {
                return attributes.get(name);
            }

            public Node item(int index) {
                for (Node attribute : attributes.values()) {
                    if (index-- == 0) return attribute;
                }
                return null;
            }
        };
    }
}
