package referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Permission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;

/**
 * Compiles programs that have their own {@code main}, and runs them one after another in the
 * working folder. Each line of standard input is a {@link Request} in JSON, and its {@link Result}
 * is a line of standard output. {@code java-program.mjs} describes their fields.
 */
public final class ProgramRunner {
  record Request(List<File> sources, String main, String[] args, Map<String, String> properties) {}

  record Result(
      int status,
      Referee.Failure failure,
      String stdout,
      String stderr,
      List<Map<String, Map<String, Long>>> jobs) {}

  /** An error, so that a driver's {@code catch (Exception e)} lets it through. */
  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;
    final int status;

    Exit(int status) {
      this.status = status;
    }
  }

  private final JobLog log = JobLog.install();
  private final JobRunners runners = JobRunners.install();
  private final Javac javac = new Javac();

  private ProgramRunner() {}

  @SuppressWarnings("removal")
  public static void main(String[] args) throws Exception {
    PrintStream replies = System.out;
    // JDK 17 has no other way to outlive a driver's System.exit.
    System.setSecurityManager(
        new SecurityManager() {
          @Override
          public void checkPermission(Permission permission) {}

          @Override
          public void checkPermission(Permission permission, Object context) {}

          @Override
          public void checkExit(int status) {
            throw new Exit(status);
          }
        });
    ProgramRunner runner = new ProgramRunner();
    ObjectMapper json = new ObjectMapper();
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    try {
      for (String line; (line = requests.readLine()) != null; ) {
        replies.println(json.writeValueAsString(runner.answer(json.readValue(line, Request.class))));
      }
    } finally {
      System.setSecurityManager(null);
    }
    // Failed tasks leave threads behind.
    System.exit(0);
  }

  private Result answer(Request request) throws Exception {
    File scratch = Files.createTempDirectory("referee").toFile();
    PrintStream realErr = System.err;
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    System.setOut(new PrintStream(out, true, UTF_8));
    System.setErr(new PrintStream(err, true, UTF_8));
    log.clear();
    int status = 0;
    Throwable thrown = null;
    try {
      run(request, scratch);
    } catch (InvocationTargetException ended) {
      thrown = ended.getCause();
    } catch (Javac.Refusal | ReflectiveOperationException refusal) {
      thrown = refusal;
    } finally {
      System.setErr(realErr);
    }
    log.awaitRunner();
    if (thrown instanceof Exit exit) {
      status = exit.status;
      thrown = status == 0 ? null : log.failure();
    } else if (thrown != null) {
      status = 1;
    }
    var jobs = runners.takeCounters();
    Thread.currentThread().setContextClassLoader(ProgramRunner.class.getClassLoader());
    // A cached file system would carry this program's block size into the next.
    FileSystem.closeAll();
    FileUtil.fullyDelete(scratch);
    Referee.Failure failure = thrown == null ? null : Referee.Failure.of(thrown);
    return new Result(status, failure, out.toString(UTF_8), err.toString(UTF_8), jobs);
  }

  private void run(Request request, File scratch) throws Exception {
    Path folder = scratch.toPath().resolve("classes");
    List<Path> sources = request.sources().stream().map(File::toPath).toList();
    URLClassLoader classes = javac.compile(sources, folder, List.of("-g", "-nowarn", "-proc:none"));
    // The driver makes its own Configuration, which finds these files through the class loader.
    Configuration site = Referee.repeatable(new Configuration(false), scratch);
    request.properties().forEach(site::set);
    for (String name : List.of("core-site.xml", "mapred-site.xml")) {
      try (var file = Files.newOutputStream(folder.resolve(name))) {
        site.writeXml(file);
      }
    }
    Thread.currentThread().setContextClassLoader(classes);
    Method main =
        request.main() == null
            ? onlyMain(folder, classes)
            : classes.loadClass(request.main()).getMethod("main", String[].class);
    main.setAccessible(true);
    main.invoke(null, (Object) request.args());
  }

  private static Method onlyMain(Path folder, ClassLoader classes) throws Exception {
    List<Method> mains = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        String path = folder.relativize(file).toString().replaceFirst("\\.class$", "");
        Stream.of(classes.loadClass(path.replace(File.separatorChar, '.')).getDeclaredMethods())
            .filter(method -> method.getName().equals("main"))
            .forEach(mains::add);
      }
    }
    if (mains.size() != 1) {
      throw new NoSuchMethodException("Name the driver: " + mains.size() + " classes have a main");
    }
    return mains.get(0);
  }
}
