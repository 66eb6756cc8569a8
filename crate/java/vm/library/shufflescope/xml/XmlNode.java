package shufflescope.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.w3c.dom.Attr;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.w3c.dom.Text;

/** A node of a DOM tree. This class itself serves for comments and processing instructions. */
class XmlNode implements Node {

    static final class Attribute extends XmlNode implements Attr {

        Attribute(XmlDocument owner, String name, String value) {
            super(owner, ATTRIBUTE_NODE, name, value);
        }

        public String getName() {
            return name;
        }

        public String getValue() {
            return value;
        }

        public void setValue(String value) {
            this.value = value;
        }

        public String toString() {
            return name + "=\"" + value + "\"";
        }
    }

    static final class Characters extends XmlNode implements Text {

        Characters(XmlDocument owner, boolean isSection, String text) {
            super(
                owner,
                isSection ? CDATA_SECTION_NODE : TEXT_NODE,
                isSection ? "#cdata-section" : "#text",
                text
            );
        }

        public String getData() {
            return value;
        }

        public int getLength() {
            return value.length();
        }
    }

    /** It follows the changes to its tree, and is made again only after one. */
    private final class LiveList implements NodeList {

        private final Supplier<List<XmlNode>> source;
        private List<XmlNode> nodes;
        private int version = -1;

        LiveList(Supplier<List<XmlNode>> source) {
            this.source = source;
        }

        public int getLength() {
            if (version != document().version) nodes = source.get();
            version = document().version;
            return nodes.size();
        }

        public Node item(int index) {
            return index >= 0 && index < getLength() ? nodes.get(index) : null;
        }
    }

    /** Null for a document. */
    final XmlDocument owner;
    final short type;
    final String name;
    String value;
    final List<XmlNode> children = new ArrayList<>();
    private XmlNode parent;
    /** Among its parent's children. */
    private int place;

    XmlNode(XmlDocument owner, short type, String name, String value) {
        this.owner = owner;
        this.type = type;
        this.name = name;
        this.value = value;
    }

    private XmlDocument document() {
        return owner == null ? (XmlDocument) this : owner;
    }

    private Node child(int index) {
        return index >= 0 && index < children.size() ? children.get(index) : null;
    }

    public short getNodeType() {
        return type;
    }

    public String getNodeName() {
        return name;
    }

    public String getNodeValue() {
        return value;
    }

    public Document getOwnerDocument() {
        return owner;
    }

    public Node getParentNode() {
        return parent;
    }

    public Node getFirstChild() {
        return child(0);
    }

    public Node getLastChild() {
        return child(children.size() - 1);
    }

    public Node getNextSibling() {
        return parent == null ? null : parent.child(place + 1);
    }

    public Node getPreviousSibling() {
        return parent == null ? null : parent.child(place - 1);
    }

    public NodeList getChildNodes() {
        return new LiveList(() -> children);
    }

    public boolean hasChildNodes() {
        return !children.isEmpty();
    }

    public NamedNodeMap getAttributes() {
        return null;
    }

    public boolean hasAttributes() {
        return false;
    }

    public NodeList getElementsByTagName(String tag) {
        return new LiveList(() -> collect(tag, new ArrayList<>()));
    }

    private List<XmlNode> collect(String tag, List<XmlNode> found) {
        for (XmlNode child : children) {
            if (
                child.type == ELEMENT_NODE && (tag.equals("*") || tag.equals(child.name))
            ) found.add(child);
            child.collect(tag, found);
        }
        return found;
    }

    public String getTextContent() {
        if (type != ELEMENT_NODE) return value;
        StringBuilder text = new StringBuilder();
        for (XmlNode child : children) {
            if (child instanceof Text || child instanceof Element) text.append(
                child.getTextContent()
            );
        }
        return text.toString();
    }

    public void setTextContent(String text) {
        if (type != ELEMENT_NODE) {
            if (owner != null) value = text;
            return;
        }
        while (hasChildNodes()) removeChild(getLastChild());
        if (text != null && !text.isEmpty()) appendChild(owner.createTextNode(text));
    }

    public Node appendChild(Node node) {
        XmlNode child = (XmlNode) node;
        if (child.document() != document()) {
            throw new DOMException(
                DOMException.WRONG_DOCUMENT_ERR,
                "WRONG_DOCUMENT_ERR: A node is used in a different document than the one that created it."
            );
        }
        boolean fits = accepts(child);
        for (XmlNode above = this; above != null; above = above.parent) fits &= above != child;
        if (!fits) {
            throw new DOMException(
                DOMException.HIERARCHY_REQUEST_ERR,
                "HIERARCHY_REQUEST_ERR: An attempt was made to insert a node where it is not permitted."
            );
        }
        if (child.parent != null) child.parent.removeChild(child);
        adopt(child);
        return child;
    }

    boolean accepts(XmlNode child) {
        return type == ELEMENT_NODE && child.type != ATTRIBUTE_NODE && child.type != DOCUMENT_NODE;
    }

    final void adopt(XmlNode child) {
        child.parent = this;
        child.place = children.size();
        children.add(child);
        document().version++;
    }

    public Node removeChild(Node node) {
        XmlNode child = (XmlNode) node;
        if (child.parent != this) {
            throw new DOMException(
                DOMException.NOT_FOUND_ERR,
                "NOT_FOUND_ERR: An attempt is made to reference a node in a context where it does not exist."
            );
        }
        children.remove(child.place);
        for (int i = child.place; i < children.size(); i++) children.get(i).place = i;
        child.parent = null;
        document().version++;
        return child;
    }

    /** Joins neighboring texts, and drops empty ones. */
    public void normalize() {
        for (XmlNode child : new ArrayList<>(children)) {
            child.normalize();
            if (child.type != TEXT_NODE) continue;
            XmlNode before = (XmlNode) child.getPreviousSibling();
            boolean followsText = before != null && before.type == TEXT_NODE;
            if (followsText) before.value += child.value;
            if (followsText || child.value.isEmpty()) removeChild(child);
        }
    }

    public String toString() {
        return "[" + name + ": " + value + "]";
    }
}
