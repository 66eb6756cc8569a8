package java.lang;

import java.lang.reflect.Constructor;
import shufflescope.Unsupported;

/** The VM makes its instances, and gives them no fields. */
public final class Class<T> implements java.io.Serializable {

    private Class() {}

    public static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> found = find(name);
        if (found == null) throw new ClassNotFoundException(name);
        found.initialize();
        return found;
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getCanonicalName() {
        return isAnonymousClass() ? null : getTypeName().replace('$', '.');
    }

    public String getPackageName() {
        return getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    public String toString() {
        return (isPrimitive() ? "" : isInterface() ? "interface " : "class ") + getName();
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isRecord() {
        Class<?> superclass = getSuperclass();
        return superclass == Record.class;
    }

    public boolean isInstance(Object value) {
        return value != null && isAssignableFrom(value.getClass());
    }

    public T cast(Object value) {
        if (value == null || isInstance(value)) return (T) value;
        throw new ClassCastException(
            "Cannot cast " + value.getClass().getName() + " to " + getName()
        );
    }

    public <U> Class<? extends U> asSubclass(Class<U> other) {
        if (!other.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        if (!hasPlainConstructor()) throw new InstantiationException(getName()).initCause(
            noConstructor()
        );
        if (isAbstract()) throw new InstantiationException();
        return instantiate();
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return getDeclaredConstructor(parameters);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters)
        throws NoSuchMethodException {
        if (parameters.length > 0) throw Unsupported.stop(
            "reflection on a constructor that has parameters"
        );
        if (!hasPlainConstructor()) throw noConstructor();
        return new Constructor<>(this);
    }

    NoSuchMethodException noConstructor() {
        return new NoSuchMethodException(getName() + ".<init>()");
    }
}
