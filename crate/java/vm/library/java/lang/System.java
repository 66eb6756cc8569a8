package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import shufflescope.Ending;
import shufflescope.Wire;

public final class System {

    public static InputStream in = new StandardInput();
    public static PrintStream out = new PrintStream(new Console(false));
    public static PrintStream err = new PrintStream(new Console(true));

    private static Properties properties;

    private System() {}

    public static void exit(int status) {
        Ending.beforeExit();
        halt(status);
    }

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static void gc() {}

    public static Map<String, String> getenv() {
        return Collections.emptyMap();
    }

    public static String getenv(String name) {
        return getenv().get(Objects.requireNonNull(name));
    }

    public static Properties getProperties() {
        if (properties == null) {
            properties = new Properties();
            properties.setProperty("file.encoding", "UTF-8");
            properties.setProperty("file.separator", "/");
            properties.setProperty("java.io.tmpdir", "/tmp");
            properties.setProperty("java.specification.version", "17");
            properties.setProperty("java.version", "17");
            properties.setProperty("line.separator", "\n");
            properties.setProperty("os.name", "Linux");
            properties.setProperty("path.separator", ":");
            properties.setProperty("user.country", "US");
            properties.setProperty("user.dir", shufflescope.Files.workingFolder());
            properties.setProperty("user.home", "/user/hadoop");
            properties.setProperty("user.language", "en");
            properties.setProperty("user.name", "hadoop");
            properties.setProperty("user.timezone", "UTC");
        }
        return properties;
    }

    public static String getProperty(String key) {
        return getProperties().getProperty(checked(key));
    }

    public static String getProperty(String key, String fallback) {
        return getProperties().getProperty(checked(key), fallback);
    }

    public static String setProperty(String key, String value) {
        return (String) getProperties().setProperty(checked(key), value);
    }

    public static String clearProperty(String key) {
        return (String) getProperties().remove(checked(key));
    }

    private static String checked(String key) {
        if (Objects.requireNonNull(key, "key can't be null").isEmpty()) {
            throw new IllegalArgumentException("key can't be empty");
        }
        return key;
    }

    /** Asks the host for nothing until the program reads, and then waits for no more than one piece. */
    private static final class StandardInput extends InputStream {

        /** Null once closed. */
        private byte[] piece = new byte[8192];
        private int position;
        private int count;

        /** How many bytes are at hand, after asking for more if there were none. */
        private int fill(boolean mayWait) throws IOException {
            if (piece == null) throw new IOException("Stream closed");
            if (position == count) {
                position = 0;
                count = readConsole(piece, mayWait);
            }
            return count - position;
        }

        public int read() throws IOException {
            return fill(true) == 0 ? -1 : piece[position++] & 0xff;
        }

        public int read(byte[] bytes, int offset, int length) throws IOException {
            Wire.checkRange(offset, length, bytes.length);
            if (length == 0) return 0;
            int taken = Math.min(length, fill(true));
            arraycopy(piece, position, bytes, offset, taken);
            position += taken;
            return taken == 0 ? -1 : taken;
        }

        public int available() throws IOException {
            return fill(false);
        }

        public void close() {
            piece = null;
        }
    }

    private static final class Console extends OutputStream {

        private final boolean isError;

        Console(boolean isError) {
            this.isError = isError;
        }

        public void write(int b) {
            writeConsole(isError, new byte[] { (byte) b }, 0, 1);
        }

        public void write(byte[] bytes, int offset, int length) {
            writeConsole(isError, bytes, offset, length);
        }
    }
}
