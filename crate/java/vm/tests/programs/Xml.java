import java.io.*;
import javax.xml.parsers.*;
import javax.xml.transform.*;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.*;
import org.xml.sax.*;

/** Reading XML into a DOM tree, changing the tree, and writing it. */
public class Xml {
    public static void main(String[] args) throws Exception {
        DocumentBuilder builder = DocumentBuilderFactory.newInstance().newDocumentBuilder();
        String odd = "&lt;&gt;&amp;&quot;&apos;&#9;&#xA;&#13;\t\r\n é数😀\u007f\u0085\u2028";
        Document shelf = builder.parse(new ByteArrayInputStream(("<?xml version='1.0' encoding='UTF-8'?>\n<!-- top -->"
                + "<shelf z='" + odd + "' B = \"2\" a='1'>\n <book id='1'>" + odd + "<![CDATA[<raw>]]><!--c--></book>"
                + "<box><book id='2'></book ></box></shelf>\n").getBytes("UTF-8")));
        walk(shelf, "");
        write(shelf, false);

        Element root = shelf.getDocumentElement();
        NodeList books = shelf.getElementsByTagName("book");
        Element added = shelf.createElement("book");
        added.setAttribute("id", "3");
        added.appendChild(shelf.createTextNode("one "));
        added.appendChild(shelf.createTextNode("text"));
        System.out.println(books.getLength() + " " + root.appendChild(added) + " " + books.getLength() + " " + books.item(9));
        added.normalize();
        added.appendChild(books.item(1));
        root.removeChild(root.getFirstChild());
        books.item(0).setTextContent("new");
        root.removeAttribute("z");
        System.out.println(added.getChildNodes().getLength() + " " + added.getPreviousSibling() + " " + root.getTextContent()
                + " [" + root.getAttribute("z") + "] " + root.getElementsByTagName("*").getLength());
        write(root, false);
        write(shelf, true);
        write(builder.parse(new InputSource(new StringReader("<?xml version='1.0' encoding='utf-8' standalone='yes'?><a/>"))), false);

        for (Runnable wrong : new Runnable[] {() -> added.appendChild(root), () -> shelf.appendChild(added),
                () -> shelf.createElement("1a"), () -> added.removeChild(root), () -> builder.newDocument().appendChild(root)}) {
            try {
                wrong.run();
            } catch (DOMException thrown) {
                System.out.println(thrown.code + " " + thrown.getMessage());
            }
        }
        for (String text : new String[] {"", "x", "<a>", "<a></b>", "<a/><b/>", "<a b/>", "<a b=1/>", "<a b='1' b='2'/>",
                "<a b='1'c='2'/>", "<a b='<'/>", "<a>&nbsp;</a>", "<a>&#0;</a>", "<a>& b</a>", "<a>]]></a>", "<a><!-- -- --></a>",
                " <?xml version='1.0'?><a/>", "<a>\u0001</a>", " <x:a-1 数='1'><?go now?></x:a-1> "}) {
            try {
                walk(builder.parse(new InputSource(new StringReader(text))), "");
            } catch (SAXException thrown) {
                System.out.print("refused ");
            }
        }
    }

    static void walk(Node node, String indent) {
        System.out.print(indent + node.getNodeType() + " " + node);
        for (int i = 0; node.hasAttributes() && i < node.getAttributes().getLength(); i++) {
            System.out.print(" " + node.getAttributes().item(i));
        }
        System.out.println();
        for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) walk(child, indent + "  ");
    }

    static void write(Node node, boolean isBare) throws TransformerException {
        Transformer transformer = TransformerFactory.newInstance().newTransformer();
        if (isBare) transformer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
        StringWriter text = new StringWriter();
        transformer.transform(new DOMSource(node), new StreamResult(text));
        System.out.println(text);
    }
}
