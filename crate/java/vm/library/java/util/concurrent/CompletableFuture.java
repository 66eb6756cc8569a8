package java.util.concurrent;

import java.util.Objects;

/** Only as a Future: it has no stages. */
public class CompletableFuture<T> extends Promise<T> {

    public CompletableFuture() {}

    public static <U> CompletableFuture<U> completedFuture(U value) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.complete(value);
        return future;
    }

    public boolean complete(T value) {
        return settle(value, null);
    }

    public boolean completeExceptionally(Throwable failure) {
        return settle(null, Objects.requireNonNull(failure));
    }
}
