package referee;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles exported projects in this JVM, as Java 8 and with no warning allowed. */
final class Javac {
  static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }

  private static final List<String> OPTIONS =
      List.of("--release", "8", "-proc:none", "-Werror", "-Xlint:all,-options,-path,-classfile");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  /** Shared, so that Hadoop's jars are indexed once. */
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);

  ClassLoader compile(Path project) throws IOException, Refusal {
    Path classes = Files.createDirectories(project.resolve("target/classes"));
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
    try (Stream<Path> sources = Files.list(project.resolve("src/main/java/example"))) {
      var units = files.getJavaFileObjectsFromPaths(sources.toList());
      var messages = new StringWriter();
      if (!compiler.getTask(messages, files, null, OPTIONS, null, units).call()) {
        throw new Refusal(messages.toString());
      }
    }
    return new URLClassLoader(new URL[] {classes.toUri().toURL()});
  }
}
