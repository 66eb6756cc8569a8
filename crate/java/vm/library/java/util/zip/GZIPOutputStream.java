package java.util.zip;

import java.io.*;

/** Packs everything when it is finished. */
public class GZIPOutputStream extends FilterOutputStream {

    /** Null once finished. */
    private ByteArrayOutputStream pending = new ByteArrayOutputStream();

    public GZIPOutputStream(OutputStream out) throws IOException {
        super(out);
    }

    public GZIPOutputStream(OutputStream out, int size) throws IOException {
        super(out);
    }

    public void write(int b) throws IOException {
        write(new byte[] { (byte) b }, 0, 1);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (pending == null) throw new IOException("write beyond end of stream");
        pending.write(bytes, offset, length);
    }

    public void finish() throws IOException {
        if (pending != null) out.write(pack(pending.toByteArray()));
        pending = null;
    }

    public void close() throws IOException {
        finish();
        out.close();
    }
}
