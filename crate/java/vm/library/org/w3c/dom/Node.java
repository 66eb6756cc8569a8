package org.w3c.dom;

public interface Node {
    short ELEMENT_NODE = 1;
    short ATTRIBUTE_NODE = 2;
    short TEXT_NODE = 3;
    short CDATA_SECTION_NODE = 4;
    short ENTITY_REFERENCE_NODE = 5;
    short ENTITY_NODE = 6;
    short PROCESSING_INSTRUCTION_NODE = 7;
    short COMMENT_NODE = 8;
    short DOCUMENT_NODE = 9;

    short getNodeType();
    String getNodeName();
    String getNodeValue() throws DOMException;
    String getTextContent() throws DOMException;
    void setTextContent(String text) throws DOMException;
    Document getOwnerDocument();
    Node getParentNode();
    Node getFirstChild();
    Node getLastChild();
    Node getNextSibling();
    Node getPreviousSibling();
    NodeList getChildNodes();
    boolean hasChildNodes();
    NamedNodeMap getAttributes();
    boolean hasAttributes();
    Node appendChild(Node child) throws DOMException;
    Node removeChild(Node child) throws DOMException;
    void normalize();
}
