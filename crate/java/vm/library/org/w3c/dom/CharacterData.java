package org.w3c.dom;

public interface CharacterData extends Node {
    String getData() throws DOMException;
    int getLength();
}
