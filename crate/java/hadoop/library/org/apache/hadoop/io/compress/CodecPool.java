package org.apache.hadoop.io.compress;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;

public class CodecPool {

    /** By class. As in Hadoop, those of gzip are neither kept nor counted. */
    private static final class Pool<T> {

        private final Map<Class<?>, Set<T>> returned = new HashMap<>();
        private final Map<Class<?>, Integer> leased = new HashMap<>();

        private Set<T> returned(Class<?> type) {
            return returned.computeIfAbsent(type, absent -> new LinkedHashSet<T>());
        }

        T lend(Class<?> type, Supplier<T> maker) {
            T coder = returned(type).isEmpty() ? maker.get() : returned(type).iterator().next();
            returned(type).remove(coder);
            if (isPooled(coder)) leased.merge(coder.getClass(), 1, Integer::sum);
            return coder;
        }

        void takeBack(T coder) {
            if (isPooled(coder) && returned(coder.getClass()).add(coder)) leased.merge(
                coder.getClass(),
                -1,
                Integer::sum
            );
        }

        private boolean isPooled(T coder) {
            return coder != null && !(coder instanceof EngineCoder.Gzip);
        }
    }

    private static final Pool<Compressor> COMPRESSORS = new Pool<>();
    private static final Pool<Decompressor> DECOMPRESSORS = new Pool<>();

    public static Compressor getCompressor(CompressionCodec codec) {
        return COMPRESSORS.lend(codec.getCompressorType(), codec::createCompressor);
    }

    public static Compressor getCompressor(CompressionCodec codec, Configuration conf) {
        return getCompressor(codec);
    }

    public static Decompressor getDecompressor(CompressionCodec codec) {
        return DECOMPRESSORS.lend(codec.getDecompressorType(), codec::createDecompressor);
    }

    public static void returnCompressor(Compressor compressor) {
        if (compressor != null) compressor.reset();
        COMPRESSORS.takeBack(compressor);
    }

    public static void returnDecompressor(Decompressor decompressor) {
        if (decompressor != null) decompressor.reset();
        DECOMPRESSORS.takeBack(decompressor);
    }

    public static int getLeasedCompressorsCount(CompressionCodec codec) {
        return codec == null ? 0 : COMPRESSORS.leased.getOrDefault(codec.getCompressorType(), 0);
    }

    public static int getLeasedDecompressorsCount(CompressionCodec codec) {
        return codec == null
            ? 0
            : DECOMPRESSORS.leased.getOrDefault(codec.getDecompressorType(), 0);
    }
}
