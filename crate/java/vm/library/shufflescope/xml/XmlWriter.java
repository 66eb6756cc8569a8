package shufflescope.xml;

import org.w3c.dom.Node;
import shufflescope.Unsupported;

/** Writes a tree as the JDK's Transformer does by default. */
final class XmlWriter {

    private final StringBuilder out = new StringBuilder();

    static String write(XmlNode root, boolean declares) {
        XmlWriter writer = new XmlWriter();
        XmlDocument document = root instanceof XmlDocument ? (XmlDocument) root : null;
        if (
            document != null &&
            document.encoding != null &&
            !document.encoding.equalsIgnoreCase("UTF-8")
        ) {
            throw Unsupported.stop("writing XML in " + document.encoding);
        }
        Node top = document == null ? root : document.getDocumentElement();
        if (top != null && top.getNodeName().equalsIgnoreCase("html")) throw Unsupported.stop(
            "writing HTML with a Transformer"
        );
        if (declares) {
            writer.out.append(
                "<?xml version=\"1.0\" encoding=\"" +
                    (document == null || document.encoding == null ? "UTF-8" : document.encoding) +
                    "\""
            );
            writer.out.append(
                document == null || document.isStandalone ? "?>" : " standalone=\"no\"?>"
            );
        }
        writer.node(root);
        return writer.out.toString();
    }

    private void node(XmlNode node) {
        switch (node.type) {
            case Node.DOCUMENT_NODE -> node.children.forEach(this::node);
            case Node.ELEMENT_NODE -> element((XmlElement) node);
            case Node.TEXT_NODE -> escape(node.value, false);
            case Node.CDATA_SECTION_NODE -> out.append(
                node.value.isEmpty() ? "" : "<![CDATA[" + node.value + "]]>"
            );
            case Node.COMMENT_NODE -> out.append("<!--" + node.value + "-->");
            default -> throw Unsupported.stop("writing the XML node " + node.name);
        }
    }

    private void element(XmlElement element) {
        out.append("<" + plain(element.name));
        for (XmlNode attribute : element.attributes.values()) {
            out.append(" " + plain(attribute.name) + "=\"");
            escape(attribute.value, true);
            out.append('"');
        }
        out.append('>');
        int start = out.length();
        element.children.forEach(this::node);
        if (out.length() == start) out.insert(start - 1, '/');
        else out.append("</" + element.name + ">");
    }

    private static String plain(String name) {
        if (name.contains(":") || name.startsWith("xmlns")) throw Unsupported.stop(
            "writing XML with namespaces"
        );
        return name;
    }

    private void escape(String text, boolean isQuoted) {
        for (int point : text.codePoints().toArray()) {
            if (!XmlParser.isCharacter(point)) throw Unsupported.stop(
                "writing a character that XML does not allow"
            );
            boolean isSpace = point == '\r' || (isQuoted && point < ' ');
            boolean isControl = !isQuoted && point >= 0x7f && point <= 0x9f;
            if (point == '&') out.append("&amp;");
            else if (point == '<') out.append("&lt;");
            else if (point == '>') out.append("&gt;");
            else if (point == '"' && isQuoted) out.append("&quot;");
            else if (isSpace || isControl || point > 0xffff) out.append("&#" + point + ";");
            else out.append((char) point);
        }
    }
}
