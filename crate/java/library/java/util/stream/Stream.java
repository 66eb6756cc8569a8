package java.util.stream;

public interface Stream<T> {}
public interface IntStream {}
public interface LongStream {}
public interface DoubleStream {}
