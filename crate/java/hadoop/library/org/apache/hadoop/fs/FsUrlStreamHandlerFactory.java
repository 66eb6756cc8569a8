package org.apache.hadoop.fs;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.net.URLStreamHandlerFactory;
import org.apache.hadoop.conf.Configuration;

/** Lets a URL name a file of Hadoop's. */
public class FsUrlStreamHandlerFactory implements URLStreamHandlerFactory {

    private final Configuration conf;

    public FsUrlStreamHandlerFactory() {
        this(new Configuration());
    }

    public FsUrlStreamHandlerFactory(Configuration conf) {
        this.conf = conf;
    }

    public URLStreamHandler createURLStreamHandler(String protocol) {
        if (!protocol.equals("hdfs") && !protocol.equals("file")) return null;
        return new URLStreamHandler() {
            protected URLConnection openConnection(URL url) {
                return new Connection(url);
            }
        };
    }

    private final class Connection extends URLConnection {

        Connection(URL url) {
            super(url);
        }

        public void connect() {}

        public InputStream getInputStream() throws IOException {
            Path path = new Path(url.toURI());
            return path.getFileSystem(conf).open(path);
        }
    }
}
