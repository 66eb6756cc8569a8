package java.lang;

import java.util.Objects;
import java.util.function.Supplier;

public class ThreadLocal<T> {

    /** One thread's value. */
    private static final class Slot<T> {

        Thread thread;
        T value;
        boolean isSet;
        Slot<T> next;
    }

    private Slot<T> slots;

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        return new Supplied<S>(supplier);
    }

    protected T initialValue() {
        return null;
    }

    public T get() {
        Slot<T> slot = slot();
        if (!slot.isSet) {
            slot.value = initialValue();
            slot.isSet = true;
        }
        return slot.value;
    }

    public void set(T value) {
        Slot<T> slot = slot();
        slot.value = value;
        slot.isSet = true;
    }

    public void remove() {
        Slot<T> slot = slot();
        slot.value = null;
        slot.isSet = false;
    }

    private Slot<T> slot() {
        Thread thread = Thread.currentThread();
        for (Slot<T> slot = slots; slot != null; slot = slot.next) {
            if (slot.thread == thread) return slot;
        }
        Slot<T> slot = new Slot<>();
        slot.thread = thread;
        slot.next = slots;
        return (slots = slot);
    }

    private static final class Supplied<T> extends ThreadLocal<T> {

        private final Supplier<? extends T> supplier;

        Supplied(Supplier<? extends T> supplier) {
            this.supplier = Objects.requireNonNull(supplier);
        }

        protected T initialValue() {
            return supplier.get();
        }
    }
}
