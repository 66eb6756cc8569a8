package org.apache.hadoop.fs;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** What `FileSystem.openFile` gives. */
final class Opening implements FutureDataInputStreamBuilder {

    private final FileSystem fs;
    private final Path path;

    Opening(FileSystem fs, Path path) {
        this.fs = fs;
        this.path = path;
    }

    public FutureDataInputStreamBuilder opt(String name, String value) {
        return this;
    }

    public CompletableFuture<FSDataInputStream> build() {
        CompletableFuture<FSDataInputStream> opened = new CompletableFuture<>();
        try {
            opened.complete(fs.open(path));
        } catch (IOException failure) {
            opened.completeExceptionally(failure);
        }
        return opened;
    }
}
