package referee;

import java.util.ArrayList;
import java.util.List;

/** Cuts a line into cells for the {@code fields} mapper, no further than is asked for. */
final class Cells {
  /** A failure in the job file's own terms, whose wording is not Hadoop's. */
  static final class BadLine extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadLine(String message) {
      super(message);
    }
  }

  private final String line;
  /** Null where any run of blanks separates. */
  private final String separator;

  private final List<String> cells = new ArrayList<>();
  private int at;
  private boolean ended;

  Cells(String line, String separator) {
    this.line = separator == null ? line.trim() : line;
    this.separator = separator;
  }

  String get(int column) {
    while (cells.size() <= column) {
      if (ended) {
        throw new BadLine("No column " + column + " in: " + line);
      }
      skipBlanks();
      cells.add(line.startsWith("\"", at) ? quoted() : plain());
      ended = at == line.length();
      at += separator == null ? 1 : separator.length();
    }
    return cells.get(column);
  }

  private String plain() {
    int start = at;
    while (!atCellEnd()) {
      at++;
    }
    return line.substring(start, at).trim();
  }

  private String quoted() {
    int start = at + 1;
    int close = line.indexOf('"', start);
    while (close >= 0 && line.startsWith("\"\"", close)) {
      close = line.indexOf('"', close + 2);
    }
    if (close < 0) {
      throw new BadLine("No closing quote in: " + line);
    }
    at = close + 1;
    if (separator != null) {
      skipBlanks();
    }
    if (!atCellEnd()) {
      throw new BadLine("Text after a closing quote in: " + line);
    }
    return line.substring(start, close).replace("\"\"", "\"");
  }

  /** Stops at a separator, which may itself be a blank. */
  private void skipBlanks() {
    while (at < line.length() && line.charAt(at) <= ' ' && (separator == null || !atCellEnd())) {
      at++;
    }
  }

  private boolean atCellEnd() {
    if (at == line.length()) {
      return true;
    }
    return separator == null ? line.charAt(at) <= ' ' : line.startsWith(separator, at);
  }
}
