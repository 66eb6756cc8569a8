package javax.xml.parsers;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import shufflescope.xml.XmlDocument;
import shufflescope.xml.XmlParser;

public class DocumentBuilder {

    protected DocumentBuilder() {}

    public Document newDocument() {
        return new XmlDocument();
    }

    public Document parse(InputStream in) throws SAXException, IOException {
        return parse(new InputSource(in));
    }

    public Document parse(File file) throws SAXException, IOException {
        try (InputStream in = new FileInputStream(file)) {
            return parse(in);
        }
    }

    public Document parse(InputSource source) throws SAXException, IOException {
        if (source.getCharacterStream() == null) return XmlParser.parse(
            source.getByteStream().readAllBytes()
        );
        StringWriter text = new StringWriter();
        char[] piece = new char[4096];
        for (int count; (count = source.getCharacterStream().read(piece)) >= 0; ) text.write(
            piece,
            0,
            count
        );
        return XmlParser.parse(text.toString());
    }
}
