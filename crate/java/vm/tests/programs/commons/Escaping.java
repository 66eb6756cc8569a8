import java.util.*;
import java.util.function.UnaryOperator;
import org.apache.commons.text.StringEscapeUtils;

/** Each method of the three StringEscapeUtils, on one text that can be read and on many random ones. */
public class Escaping {
    static final int TURNS = 40;
    static final String[] PIECES = {"a", "7", "0", "4", " ", ",", "\"", "\"", "'", "/", "\\", "\\", "u", "n", "+", "\n", "\r", "\t",
        "\0", "\u000b", "\u007f", "\u0085", "\u0090", "é", "€", "中", "😀", "\uD800", "\uFFFF", "<", "&", "#", "x", ";", "$", "\\u00e9",
        "&amp;", "&apos;", "&eacute;", "&euro;", "&#65;", "&#x1F600;", "&#-5;", "&#x110000;", "&#", "&#99999999999;"};

    public static void main(String[] args) {
        List<UnaryOperator<String>> methods = List.of(
                org.apache.commons.lang.StringEscapeUtils::escapeJava, org.apache.commons.lang.StringEscapeUtils::unescapeJava,
                org.apache.commons.lang.StringEscapeUtils::escapeJavaScript, org.apache.commons.lang.StringEscapeUtils::escapeSql,
                org.apache.commons.lang.StringEscapeUtils::escapeHtml, org.apache.commons.lang.StringEscapeUtils::unescapeHtml,
                org.apache.commons.lang.StringEscapeUtils::escapeXml, org.apache.commons.lang.StringEscapeUtils::unescapeXml,
                org.apache.commons.lang.StringEscapeUtils::escapeCsv, org.apache.commons.lang.StringEscapeUtils::unescapeCsv,
                org.apache.commons.lang3.StringEscapeUtils::escapeJson, org.apache.commons.lang3.StringEscapeUtils::unescapeJava,
                org.apache.commons.lang3.StringEscapeUtils::escapeXml, org.apache.commons.lang3.StringEscapeUtils::escapeXml11,
                org.apache.commons.lang3.StringEscapeUtils::unescapeHtml4, org.apache.commons.lang3.StringEscapeUtils::unescapeCsv,
                StringEscapeUtils::escapeJava, StringEscapeUtils::escapeEcmaScript, StringEscapeUtils::escapeJson,
                StringEscapeUtils::unescapeJson, StringEscapeUtils::escapeHtml3, StringEscapeUtils::unescapeHtml3,
                StringEscapeUtils::escapeHtml4, StringEscapeUtils::unescapeHtml4, StringEscapeUtils::escapeXml10,
                StringEscapeUtils::escapeXml11, StringEscapeUtils::unescapeXml, StringEscapeUtils::escapeCsv,
                StringEscapeUtils::unescapeCsv, StringEscapeUtils::escapeXSI, StringEscapeUtils::unescapeXSI);
        Random random = new Random(1);
        for (UnaryOperator<String> method : methods) {
            int digest = 0;
            for (int turn = 0; turn < TURNS; turn++) {
                String text = "";
                for (int i = random.nextInt(7); i > 0; i--) text += PIECES[random.nextInt(PIECES.length)];
                digest = 31 * digest + apply(method, turn % 5 == 0 ? '"' + text + '"' : text).hashCode();
            }
            System.out.println(digest + " " + method.apply(null) + " " + method.apply("\"<é/€>, it's &lt;&euro;&#x41; \\101\\u0041\""));
        }
        StringBuilder named = new StringBuilder();
        for (char c = 0; c < 10_000; c++) named.append(c);
        String escaped = StringEscapeUtils.escapeHtml4(named.toString());
        System.out.println(escaped.hashCode() + " " + StringEscapeUtils.unescapeHtml4(escaped).contentEquals(named));
    }

    static String apply(UnaryOperator<String> method, String text) {
        try {
            return method.apply(text);
        } catch (RuntimeException e) {
            return e.toString();
        }
    }
}
