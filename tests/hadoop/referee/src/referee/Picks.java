package referee;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.apache.hadoop.io.WritableComparable;

/** A job file, and the types that its mapper emits. The job is taken to be valid. */
final class Picks {
  /** Hadoop builds the job's classes by reflection; they find their options here. */
  static volatile Picks current;

  final JsonNode json;
  final Shape key;
  final Shape value;
  /** Whether each number travels as a (sum, count) bean. */
  final boolean sumAndCount;

  List<WritableComparable<?>> boundaries = List.of();

  Picks(JsonNode json, int reducers) {
    this.json = json;
    sumAndCount = reducers > 0 && kind("combiner", "none").equals("sum-and-count");
    boolean keyValue = kind("inputFormat", "text").equals("key-value");
    String mapper = kind("mapper", null);
    key =
        switch (mapper) {
          case "words", "lines" -> Shape.of("text");
          case "identity" -> Shape.of(keyValue ? "text" : "long");
          case "fields", "regex" -> Shape.of(json.get("mapper").path("key"));
          default -> throw unknown(mapper);
        };
    Shape mapped =
        switch (mapper) {
          case "words" -> Shape.of("int");
          case "lines" -> Shape.of();
          case "identity" -> Shape.of("text");
          default -> Shape.of(json.get("mapper").path("value"));
        };
    value = sumAndCount ? Shape.of("double", "long") : mapped;
  }

  String kind(String slot, String fallback) {
    return json.path(slot).path("kind").asText(fallback);
  }

  static IllegalArgumentException unknown(String name) {
    return new IllegalArgumentException("The referee does not know " + name);
  }
}
