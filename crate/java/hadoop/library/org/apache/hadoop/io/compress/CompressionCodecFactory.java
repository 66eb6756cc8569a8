package org.apache.hadoop.io.compress;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import shufflescope.Unsupported;

public class CompressionCodecFactory {

    private final Configuration conf;

    public CompressionCodecFactory(Configuration conf) {
        this.conf = conf;
    }

    static CompressionCodec codecOf(Path file) {
        String name = file.getName().toLowerCase();
        if (name.endsWith(".lz4") || name.endsWith(".zst")) {
            throw Unsupported.stop("the compression of " + file.getName());
        }
        if (name.endsWith(".gz")) return new GzipCodec();
        if (name.endsWith(".deflate")) return new DeflateCodec();
        if (name.endsWith(".snappy")) return new SnappyCodec();
        return name.endsWith(".bz2") ? new BZip2Codec() : null;
    }

    static boolean isSplittable(Path file) {
        CompressionCodec codec = codecOf(file);
        return codec == null || codec instanceof SplittableCompressionCodec;
    }

    public CompressionCodec getCodec(Path file) {
        return configured(codecOf(file));
    }

    public CompressionCodec getCodecByClassName(String name) {
        return name.startsWith("org.apache.hadoop.io.compress.") ? getCodecByName(name) : null;
    }

    public CompressionCodec getCodecByName(String name) {
        switch (
            name
                .substring(name.lastIndexOf('.') + 1)
                .toLowerCase()
                .replace("codec", "")
        ) {
            case "default":
                return configured(new DefaultCodec());
            case "deflate":
                return configured(new DeflateCodec());
            case "gzip":
                return configured(new GzipCodec());
            case "snappy":
                return configured(new SnappyCodec());
            case "bzip2":
                return configured(new BZip2Codec());
            case "lz4":
            case "zstandard":
                throw Unsupported.stop("the codec " + name);
            default:
                return null;
        }
    }

    public Class<? extends CompressionCodec> getCodecClassByName(String name) {
        CompressionCodec codec = getCodecByName(name);
        return codec == null ? null : codec.getClass();
    }

    private CompressionCodec configured(CompressionCodec codec) {
        if (codec != null) ((Configurable) codec).setConf(conf);
        return codec;
    }

    public static String removeSuffix(String name, String suffix) {
        return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }
}
