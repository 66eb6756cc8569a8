package shufflescope.xml;

import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import shufflescope.Unsupported;

/** Reads XML 1.0 that has no DOCTYPE. Like the JDK's default, it knows nothing of namespaces. */
final class XmlParser {

    private static final Pattern DECLARATION = Pattern.compile(
        "<\\?xml\\s+version\\s*=\\s*(['\"])1\\.([01])\\1(?:\\s+encoding\\s*=\\s*(['\"])([\\w.-]+)\\3)?" +
            "(?:\\s+standalone\\s*=\\s*(['\"])(yes|no)\\5)?\\s*\\?>"
    );
    private static final Map<String, String> ENTITIES = Map.of(
        "lt",
        "<",
        "gt",
        ">",
        "amp",
        "&",
        "quot",
        "\"",
        "apos",
        "'"
    );

    private final XmlDocument document = new XmlDocument();
    private final String text;
    private int at;

    private XmlParser(String text) {
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    static Document parse(byte[] bytes) throws SAXException {
        Matcher declaration = DECLARATION.matcher(
            new String(bytes, 0, Math.min(bytes.length, 200), "ISO-8859-1")
        );
        String encoding =
            declaration.lookingAt() && declaration.group(4) != null
                ? declaration.group(4)
                : "UTF-8";
        String text = new String(bytes, encoding);
        if (!Arrays.equals(text.getBytes(encoding), bytes)) throw Unsupported.stop(
            "XML whose bytes are not " + encoding
        );
        return parse(text.startsWith("\ufeff") ? text.substring(1) : text);
    }

    static Document parse(String text) throws SAXException {
        return new XmlParser(text).document();
    }

    private Document document() throws SAXException {
        expect(
            text.codePoints().allMatch(XmlParser::isCharacter),
            "only characters that XML allows"
        );
        Matcher declaration = DECLARATION.matcher(text);
        if (declaration.lookingAt()) {
            if (declaration.group(2).equals("1")) throw Unsupported.stop("XML 1.1");
            if (!"UTF-8".equals(declaration.group(4))) document.encoding = declaration.group(4);
            document.isStandalone = "yes".equals(declaration.group(6));
            at = declaration.end();
        }
        do skipSpace(); while (remark(document));
        if (skip("<!DOCTYPE")) throw Unsupported.stop("XML with a DOCTYPE");
        expect(skip("<"), "the root element");
        element(document);
        do skipSpace(); while (remark(document));
        expect(at == text.length(), "nothing after the root element");
        return document;
    }

    /** From after its `<`. */
    private void element(XmlNode parent) throws SAXException {
        XmlElement element = new XmlElement(document, name());
        parent.adopt(element);
        while (skipSpace() && nameEnd(text, at) > at) attribute(element);
        if (skip("/>")) return;
        expect(skip(">"), "the end of the tag " + element.name);
        while (!skip("</")) {
            if (remark(element)) continue;
            if (skip("<![CDATA[")) element.adopt(
                new XmlNode.Characters(document, true, upTo("]]>"))
            );
            else if (skip("<")) element(element);
            else element.adopt(new XmlNode.Characters(document, false, characters()));
        }
        expect(name().equals(element.name), "the end tag of " + element.name);
        skipSpace();
        expect(skip(">"), "the end tag of " + element.name);
    }

    private void attribute(XmlElement element) throws SAXException {
        String name = name();
        skipSpace();
        expect(skip("=") && !element.hasAttribute(name), "one value of the attribute " + name);
        skipSpace();
        expect(skip("\"") || skip("'"), "a quote");
        String raw = upTo(text.substring(at - 1, at));
        expect(!raw.contains("<"), "no < in the attribute " + name);
        element.setAttribute(name, unescape(raw.replace('\n', ' ').replace('\t', ' ')));
    }

    private String characters() throws SAXException {
        String raw = upTo("<");
        at--;
        expect(!raw.contains("]]>"), "no ]]> in a text");
        return unescape(raw);
    }

    /** Reads a comment or a processing instruction, if one is next. */
    private boolean remark(XmlNode parent) throws SAXException {
        if (skip("<!--")) {
            parent.adopt(new XmlNode(document, Node.COMMENT_NODE, "#comment", upTo("--")));
            expect(skip(">"), "no -- in a comment");
        } else if (skip("<?")) {
            String target = name();
            expect(!target.equalsIgnoreCase("xml"), "a correct declaration, at the very start");
            skipSpace();
            parent.adopt(
                new XmlNode(document, Node.PROCESSING_INSTRUCTION_NODE, target, upTo("?>"))
            );
        } else {
            return false;
        }
        return true;
    }

    private String unescape(String raw) throws SAXException {
        StringBuilder plain = new StringBuilder();
        int done = 0;
        for (int start; (start = raw.indexOf('&', done)) >= 0; ) {
            int end = raw.indexOf(';', start);
            expect(end > start, "a ; after each &");
            plain.append(raw, done, start).append(entity(raw.substring(start + 1, end)));
            done = end + 1;
        }
        return plain.append(raw, done, raw.length()).toString();
    }

    private String entity(String name) throws SAXException {
        if (ENTITIES.containsKey(name)) return ENTITIES.get(name);
        expect(
            name.matches("#0*\\d{1,7}|#x0*\\p{XDigit}{1,6}"),
            "a known entity, not &" + name + ";"
        );
        int point = name.startsWith("#x")
            ? Integer.parseInt(name.substring(2), 16)
            : Integer.parseInt(name.substring(1));
        expect(isCharacter(point), "a character that XML allows, not &" + name + ";");
        return new String(Character.toChars(point));
    }

    static boolean isCharacter(int point) {
        if (point < ' ') return point == '\t' || point == '\n' || point == '\r';
        return (
            point < 0xd800 ||
            (point >= 0xe000 && point < 0xfffe) ||
            (point > 0xffff && point <= 0x10ffff)
        );
    }

    static int nameEnd(String text, int start) {
        int end = start;
        for (; end < text.length(); end++) {
            char c = text.charAt(end);
            boolean canFollow = Character.isDigit(c) || c == '-' || c == '.' || c == '\u00b7';
            if (
                !Character.isLetter(c) && c != '_' && c != ':' && !(canFollow && end > start)
            ) break;
        }
        return end;
    }

    private String name() throws SAXException {
        int start = at;
        at = nameEnd(text, start);
        expect(at > start, "a name");
        return text.substring(start, at);
    }

    /** Also moves past the mark. */
    private String upTo(String mark) throws SAXException {
        int start = at,
            end = text.indexOf(mark, at);
        expect(end >= 0, mark);
        at = end + mark.length();
        return text.substring(start, end);
    }

    private boolean skip(String mark) {
        boolean isNext = text.startsWith(mark, at);
        if (isNext) at += mark.length();
        return isNext;
    }

    private boolean skipSpace() {
        int start = at;
        while (at < text.length() && text.charAt(at) <= ' ') at++;
        return at > start;
    }

    private void expect(boolean isThere, String what) throws SAXException {
        if (isThere) return;
        String message = "Expected " + what + ", near character " + at + ".";
        System.err.println("[Fatal Error] " + message);
        throw new SAXParseException(message);
    }
}
