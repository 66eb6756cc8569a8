package org.apache.commons.lang;

import java.io.IOException;
import java.io.Writer;
import org.apache.commons.lang.exception.NestableRuntimeException;
import shufflescope.Entities;
import shufflescope.Escapes;

public class StringEscapeUtils {

    public StringEscapeUtils() {}

    public static String escapeJava(String text) {
        return Escapes.backslashes(text, "\"\\", 0x7F);
    }

    public static String escapeJavaScript(String text) {
        return Escapes.backslashes(text, "'\"\\/", 0x7F);
    }

    public static String escapeHtml(String text) {
        return Escapes.entitiesOfVersion2(text, Entities.HTML4);
    }

    public static String escapeXml(String text) {
        return Escapes.entitiesOfVersion2(text, Entities.XML);
    }

    public static String escapeCsv(String text) {
        return Escapes.csv(text);
    }

    public static String unescapeJava(String text) {
        return Escapes.withoutBackslashesOfVersion2(text, NestableRuntimeException::new);
    }

    public static String unescapeJavaScript(String text) {
        return unescapeJava(text);
    }

    public static String unescapeHtml(String text) {
        return Escapes.withoutEntities(text, Entities.HTML4, true);
    }

    public static String unescapeXml(String text) {
        return Escapes.withoutEntities(text, Entities.XML, true);
    }

    public static String unescapeCsv(String text) {
        return "\"".equals(text) ? text : Escapes.withoutCsvQuotes(text, true);
    }

    public static String escapeSql(String text) {
        return text == null ? null : text.replace("'", "''");
    }

    public static void escapeJava(Writer out, String text) throws IOException {
        write(out, escapeJava(text));
    }

    public static void escapeJavaScript(Writer out, String text) throws IOException {
        write(out, escapeJavaScript(text));
    }

    public static void escapeHtml(Writer out, String text) throws IOException {
        write(out, escapeHtml(text));
    }

    public static void escapeXml(Writer out, String text) throws IOException {
        write(out, escapeXml(text));
    }

    public static void escapeCsv(Writer out, String text) throws IOException {
        write(out, escapeCsv(text));
    }

    public static void unescapeJava(Writer out, String text) throws IOException {
        write(out, unescapeJava(text));
    }

    public static void unescapeJavaScript(Writer out, String text) throws IOException {
        write(out, unescapeJavaScript(text));
    }

    public static void unescapeHtml(Writer out, String text) throws IOException {
        write(out, unescapeHtml(text));
    }

    public static void unescapeXml(Writer out, String text) throws IOException {
        write(out, unescapeXml(text));
    }

    public static void unescapeCsv(Writer out, String text) throws IOException {
        write(out, unescapeCsv(text));
    }

    private static void write(Writer out, String text) throws IOException {
        if (out == null) throw new IllegalArgumentException("The Writer must not be null");
        if (text != null) out.write(text);
    }
}
