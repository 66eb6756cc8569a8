package javax.xml.transform;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import shufflescope.Unsupported;
import shufflescope.xml.XmlNode;
import shufflescope.xml.XmlWriter;

/** Only writes a tree out as it is. */
public class Transformer {

    private static final List<String> DEFAULTS = List.of(
        "encoding=utf-8",
        "indent=no",
        "method=xml"
    );

    private boolean omitsDeclaration;

    protected Transformer() {}

    public void setOutputProperty(String name, String value) throws IllegalArgumentException {
        if (name.equals(OutputKeys.OMIT_XML_DECLARATION)) omitsDeclaration = value.equals("yes");
        else if (!DEFAULTS.contains(name + "=" + value.toLowerCase())) throw Unsupported.stop(
            "writing XML with " + name + "=" + value
        );
    }

    public void transform(Source source, Result result) throws TransformerException {
        String text = XmlWriter.write((XmlNode) ((DOMSource) source).getNode(), !omitsDeclaration);
        StreamResult target = (StreamResult) result;
        try {
            Writer out =
                target.getWriter() == null
                    ? new OutputStreamWriter(target.getOutputStream(), "UTF-8")
                    : target.getWriter();
            out.write(text);
            out.flush();
        } catch (IOException cause) {
            throw new TransformerException(cause);
        }
    }
}
