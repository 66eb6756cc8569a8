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

/** Compiles in this JVM. */
final class Javac {
  static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }

  private static final List<String> STRICT =
      List.of("--release", "8", "-proc:none", "-Werror", "-Xlint:all,-options,-path,-classfile");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  /** Shared, so that Hadoop's jars are indexed once. */
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);

  /** An exported project must be Java 8, with no warning. */
  ClassLoader compile(Path project) throws IOException, Refusal {
    try (Stream<Path> sources = Files.list(project.resolve("src/main/java/example"))) {
      return compile(sources.toList(), project.resolve("target/classes"), STRICT);
    }
  }

  URLClassLoader compile(List<Path> sources, Path classes, List<String> options)
      throws IOException, Refusal {
    Files.createDirectories(classes);
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
    var units = files.getJavaFileObjectsFromPaths(sources);
    var messages = new StringWriter();
    if (!compiler.getTask(messages, files, null, options, null, units).call()) {
      throw new Refusal(messages.toString());
    }
    return new URLClassLoader(new URL[] {classes.toUri().toURL()});
  }
}
