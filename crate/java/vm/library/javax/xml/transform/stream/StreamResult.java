package javax.xml.transform.stream;

import java.io.OutputStream;
import java.io.Writer;
import javax.xml.transform.Result;

public class StreamResult implements Result {

    private Writer writer;
    private OutputStream stream;

    public StreamResult(Writer writer) {
        this.writer = writer;
    }

    public StreamResult(OutputStream stream) {
        this.stream = stream;
    }

    public Writer getWriter() {
        return writer;
    }

    public OutputStream getOutputStream() {
        return stream;
    }
}
