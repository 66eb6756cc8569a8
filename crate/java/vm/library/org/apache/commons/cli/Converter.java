package org.apache.commons.cli;

public interface Converter<T, E extends Throwable> {
    T apply(String text) throws E;
}
