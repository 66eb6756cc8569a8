package org.w3c.dom;

public interface Element extends Node {
    String getTagName();
    String getAttribute(String name);
    Attr getAttributeNode(String name);
    boolean hasAttribute(String name);
    void setAttribute(String name, String value) throws DOMException;
    void removeAttribute(String name) throws DOMException;
    NodeList getElementsByTagName(String name);
}
