package org.xml.sax;

import java.io.InputStream;
import java.io.Reader;

public class InputSource {

    private Reader characters;
    private InputStream bytes;

    public InputSource() {}

    public InputSource(Reader characters) {
        this.characters = characters;
    }

    public InputSource(InputStream bytes) {
        this.bytes = bytes;
    }

    public Reader getCharacterStream() {
        return characters;
    }

    public void setCharacterStream(Reader characters) {
        this.characters = characters;
    }

    public InputStream getByteStream() {
        return bytes;
    }

    public void setByteStream(InputStream bytes) {
        this.bytes = bytes;
    }
}
