package org.apache.hadoop.util.functional;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

public final class FutureIO {

    private FutureIO() {}

    public static <T> T awaitFuture(Future<T> future)
        throws InterruptedIOException, IOException, RuntimeException {
        try {
            return future.get();
        } catch (InterruptedException cause) {
            throw new InterruptedIOException(cause.toString()).initCause(cause);
        } catch (ExecutionException wrapper) {
            throw unwrapInnerException(wrapper);
        }
    }

    public static IOException unwrapInnerException(Throwable wrapper) {
        Throwable cause = wrapper.getCause();
        if (cause instanceof IOException) return (IOException) cause;
        if (
            cause instanceof UncheckedIOException || cause instanceof ExecutionException
        ) return unwrapInnerException(cause);
        if (cause instanceof RuntimeException || cause instanceof Error) throw cause;
        return new IOException(cause == null ? wrapper : cause);
    }
}
