package org.w3c.dom;

public interface Document extends Node {
    Element getDocumentElement();
    NodeList getElementsByTagName(String name);
    Element createElement(String name) throws DOMException;
    Text createTextNode(String text);
}
