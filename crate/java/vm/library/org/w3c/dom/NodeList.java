package org.w3c.dom;

public interface NodeList {
    int getLength();
    Node item(int index);
}
