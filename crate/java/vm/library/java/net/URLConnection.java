package java.net;

import java.io.IOException;
import java.io.InputStream;
import shufflescope.Unsupported;

public abstract class URLConnection {

    protected URL url;

    protected URLConnection(URL url) {
        this.url = url;
    }

    public URL getURL() {
        return url;
    }

    public abstract void connect() throws IOException;

    public InputStream getInputStream() throws IOException {
        throw Unsupported.stop("a URLConnection with no input");
    }

    public String toString() {
        throw Unsupported.stop("URLConnection.toString");
    }
}
