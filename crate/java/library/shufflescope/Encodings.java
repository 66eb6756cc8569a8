package shufflescope;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

public final class Encodings {
    /** A charset for the older methods that take its name. */
    public static Charset named(String name) throws UnsupportedEncodingException {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new UnsupportedEncodingException(name);
        }
    }
}
