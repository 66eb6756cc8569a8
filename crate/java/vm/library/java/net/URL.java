package java.net;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import shufflescope.Unsupported;

/** Takes an address apart. Nothing here opens one. */
public final class URL implements java.io.Serializable {

    private static final String[] PROTOCOLS = {
        "http",
        "https",
        "ftp",
        "file",
        "mailto",
        "jar",
        "jrt",
        "jmod",
    };
    private static final int[] DEFAULT_PORTS = { 80, 443, 21, -1 };

    private static URLStreamHandlerFactory factory;

    /** Null unless the factory knows the protocol. */
    private final URLStreamHandler handler;
    private final String protocol;
    private String authority;
    private String userInfo;
    private String host = "";
    private int port = -1;
    private String path;
    private String query;
    private String ref;

    public URL(String spec) throws MalformedURLException {
        String rest = spec.trim();
        if (rest.regionMatches(true, 0, "url:", 0, 4)) rest = rest.substring(4);
        int colon = rest.indexOf(':');
        boolean named = colon > 0 && Character.isLetter(rest.charAt(0));
        for (int i = 1; i < colon; i++) {
            named &=
                Character.isLetterOrDigit(rest.charAt(i)) ||
                UriText.SCHEME.indexOf(rest.charAt(i)) >= 0;
        }
        if (!named) throw new MalformedURLException("no protocol: " + spec);
        protocol = rest.substring(0, colon).toLowerCase();
        int known = Arrays.asList(PROTOCOLS).indexOf(protocol);
        handler = factory == null ? null : factory.createURLStreamHandler(protocol);
        if (known < 0 && handler == null) throw new MalformedURLException(
            "unknown protocol: " + protocol
        );
        if (known >= DEFAULT_PORTS.length) throw Unsupported.stop("a URL of protocol " + protocol);

        rest = rest.substring(colon + 1);
        ref = after(rest, '#');
        rest = before(rest, '#');
        query = after(rest, '?');
        path = before(rest, '?');
        if (path.startsWith("//") && !path.startsWith("////")) {
            authority = before(path.substring(2), '/');
            path = path.substring(2 + authority.length());
            parseAuthority();
        }
    }

    private void parseAuthority() throws MalformedURLException {
        String server = authority;
        if (server.contains("@")) {
            if (after(server, '@').contains("@")) return;
            userInfo = before(server, '@');
            server = after(server, '@');
        }
        if (server.startsWith("[")) throw Unsupported.stop("an IPv6 address in a URL");
        host = before(server, ':');
        String digits = after(server, ':');
        try {
            if (digits != null && !digits.isEmpty()) port = Integer.parseInt(
                digits,
                0,
                digits.length(),
                10
            );
        } catch (NumberFormatException e) {
            throw (MalformedURLException) new MalformedURLException(e.getMessage()).initCause(e);
        }
        if (port < -1) throw new MalformedURLException("Invalid port number :" + port);
    }

    private static String before(String text, char c) {
        return text.indexOf(c) < 0 ? text : text.substring(0, text.indexOf(c));
    }

    private static String after(String text, char c) {
        return text.indexOf(c) < 0 ? null : text.substring(text.indexOf(c) + 1);
    }

    public String getProtocol() {
        return protocol;
    }

    public String getAuthority() {
        return authority;
    }

    public String getUserInfo() {
        return userInfo;
    }

    public String getHost() {
        return host;
    }

    public int getPort() {
        return port;
    }

    public int getDefaultPort() {
        return handler != null ? -1 : DEFAULT_PORTS[Arrays.asList(PROTOCOLS).indexOf(protocol)];
    }

    public String getPath() {
        return path;
    }

    public String getQuery() {
        return query;
    }

    public String getFile() {
        return query == null ? path : path + "?" + query;
    }

    public String getRef() {
        return ref;
    }

    public static void setURLStreamHandlerFactory(URLStreamHandlerFactory chosen) {
        if (factory != null) throw new Error("factory already defined");
        factory = chosen;
    }

    public final InputStream openStream() throws IOException {
        if (handler != null) return handler.openConnection(this).getInputStream();
        if (!protocol.equals("file")) throw Unsupported.stop("reading a URL from the network");
        return new FileInputStream(URLDecoder.decode(path.replace("+", "%2B"), "UTF-8"));
    }

    public URI toURI() throws URISyntaxException {
        return new URI(toString());
    }

    public String toExternalForm() {
        return toString();
    }

    public boolean equals(Object other) {
        throw Unsupported.stop("URL.equals, which looks up hosts");
    }

    public int hashCode() {
        throw Unsupported.stop("URL.hashCode, which looks up hosts");
    }

    public String toString() {
        String server = authority == null || authority.isEmpty() ? "" : "//" + authority;
        return protocol + ":" + server + getFile() + (ref == null ? "" : "#" + ref);
    }
}
