package org.apache.commons.text;

import shufflescope.Entities;
import shufflescope.Escapes;

public class StringEscapeUtils {

    public StringEscapeUtils() {}

    public static String escapeJava(String text) {
        return Escapes.backslashes(text, "\"\\", 0x7F);
    }

    public static String escapeEcmaScript(String text) {
        return Escapes.backslashes(text, "'\"\\/", 0x7F);
    }

    public static String escapeJson(String text) {
        return Escapes.backslashes(text, "\"\\/", 0x7E);
    }

    public static String escapeHtml3(String text) {
        return Escapes.entities(text, Entities.HTML3);
    }

    public static String escapeHtml4(String text) {
        return Escapes.entities(text, Entities.HTML4);
    }

    public static String escapeXml10(String text) {
        return Escapes.xml(text, false);
    }

    public static String escapeXml11(String text) {
        return Escapes.xml(text, true);
    }

    public static String escapeCsv(String text) {
        return Escapes.csv(text);
    }

    public static String unescapeJava(String text) {
        return Escapes.withoutBackslashes(text);
    }

    public static String unescapeEcmaScript(String text) {
        return unescapeJava(text);
    }

    public static String unescapeJson(String text) {
        return unescapeJava(text);
    }

    public static String unescapeHtml3(String text) {
        return Escapes.withoutEntities(text, Entities.HTML3, false);
    }

    public static String unescapeHtml4(String text) {
        return Escapes.withoutEntities(text, Entities.HTML4, false);
    }

    public static String unescapeXml(String text) {
        return Escapes.withoutEntities(text, Entities.XML, false);
    }

    public static String unescapeCsv(String text) {
        return Escapes.withoutCsvQuotes(text, false);
    }

    public static String escapeXSI(String text) {
        return Escapes.shell(text);
    }

    public static String unescapeXSI(String text) {
        return Escapes.withoutShellEscapes(text);
    }
}
