package referee;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;

/** Reads and writes the fields that one object's class keeps to itself. */
final class PrivateFields {
  private final Object owner;
  private final Map<String, Field> byName = new HashMap<>();

  PrivateFields(Object owner) {
    this.owner = owner;
    for (Field field : owner.getClass().getDeclaredFields()) {
      field.setAccessible(true);
      byName.put(field.getName(), field);
    }
  }

  Object get(String name) {
    try {
      return byName.get(name).get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  void set(Object value, String... names) {
    try {
      for (String name : names) {
        byName.get(name).set(owner, value);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
