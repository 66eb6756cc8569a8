package org.apache.hadoop.fs;

import java.io.IOException;

/** An optional setting is only a hint, and the workspace needs none. */
public interface FSBuilder<S, B extends FSBuilder<S, B>> {
    B opt(String name, String value);

    default B opt(String name, boolean value) {
        return opt(name, Boolean.toString(value));
    }

    default B opt(String name, int value) {
        return optLong(name, value);
    }

    default B opt(String name, long value) {
        return optLong(name, value);
    }

    default B optLong(String name, long value) {
        return opt(name, Long.toString(value));
    }

    default B optDouble(String name, double value) {
        return opt(name, Double.toString(value));
    }

    S build() throws IllegalArgumentException, UnsupportedOperationException, IOException;
}
