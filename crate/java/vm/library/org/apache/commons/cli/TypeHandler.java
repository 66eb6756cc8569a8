package org.apache.commons.cli;

import java.io.File;
import java.io.FileInputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URL;
import java.text.SimpleDateFormat;
import java.util.*;

public class TypeHandler {

    private static final TypeHandler DEFAULT = new TypeHandler();

    private final Map<Class<?>, Converter<?, ? extends Throwable>> converters;

    public TypeHandler() {
        this(createDefaultMap());
    }

    public TypeHandler(Map<Class<?>, Converter<?, ? extends Throwable>> converters) {
        this.converters = converters;
    }

    public static TypeHandler getDefault() {
        return DEFAULT;
    }

    public static Map<Class<?>, Converter<?, ? extends Throwable>> createDefaultMap() {
        Map<Class<?>, Converter<Object, Exception>> map = new HashMap<>();
        map.put(Byte.class, text -> Byte.valueOf(text));
        map.put(Short.class, text -> Short.valueOf(text));
        map.put(Integer.class, text -> Integer.valueOf(text));
        map.put(Long.class, text -> Long.valueOf(text));
        map.put(Float.class, text -> Float.valueOf(text));
        map.put(Double.class, text -> Double.valueOf(text));
        map.put(Number.class, text ->
            map.get(text.contains(".") ? Double.class : Long.class).apply(text)
        );
        map.put(BigInteger.class, text -> new BigInteger(text));
        map.put(BigDecimal.class, text -> new BigDecimal(text));
        map.put(Character.class, text ->
            text.startsWith("\\u")
                ? Character.toChars(Integer.parseInt(text.substring(2), 16))[0]
                : text.charAt(0)
        );
        map.put(Date.class, text ->
            new SimpleDateFormat("EEE MMM dd HH:mm:ss zzz yyyy").parse(text)
        );
        map.put(File.class, text -> new File(text));
        map.put(FileInputStream.class, text -> new FileInputStream(text));
        map.put(java.nio.file.Path.class, text -> java.nio.file.Paths.get(text));
        map.put(URL.class, text -> new URL(text));
        map.put(Class.class, text -> Class.forName(text));
        map.put(Object.class, text -> Class.forName(text).getConstructor().newInstance());
        return new HashMap<Class<?>, Converter<?, ? extends Throwable>>(map);
    }

    /** A type that has no converter, such as `int`, gets the text itself. */
    public <T> Converter<T, ?> getConverter(Class<T> type) {
        Converter<Object, RuntimeException> unchanged = text -> text;
        return (Converter<T, ?>) converters.getOrDefault(type, unchanged);
    }

    public static <T> T createValue(String text, Class<T> type) throws ParseException {
        return (T) convert(text, DEFAULT.getConverter(type));
    }

    public static Object createValue(String text, Object type) throws ParseException {
        return createValue(text, (Class<?>) type);
    }

    public static Number createNumber(String text) throws ParseException {
        return createValue(text, Number.class);
    }

    static Object convert(String text, Converter<?, ?> converter) throws ParseException {
        try {
            return converter.apply(text);
        } catch (Throwable fault) {
            throw ParseException.wrap(fault);
        }
    }
}
