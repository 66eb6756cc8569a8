package org.xml.sax;

public class SAXParseException extends SAXException {

    SAXParseException(String message) {
        super(message);
    }
}
