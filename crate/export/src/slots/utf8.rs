//! The part of a mapper that keeps invalid UTF-8 out of its keys and values.

/// Declares `marked`, in which a cell or a group has the same place as in `line`.
pub const MARK_LINE: &str = "String marked = line.contains(\"\\ufffd\") ? markInvalid(value) : line;\n";

pub const METHODS: &str = r#"/** The text with U+FFFD only where its bytes are not UTF-8. A real U+FFFD becomes U+FFFC. */
    private static String markInvalid(Text text) {
      String bytes = new String(text.copyBytes(), StandardCharsets.ISO_8859_1);
      bytes = bytes.replace("\u00ef\u00bf\u00bd", "\u00ef\u00bf\u00bc");
      return new Text(bytes.getBytes(StandardCharsets.ISO_8859_1)).toString();
    }

    /** All invalid bytes read as U+FFFD, so different names would become one. */
    private static void checkUtf8(String marked, String line) throws IOException {
      if (marked.contains("\ufffd")) {
        throw new IOException("Invalid UTF-8 in: " + line);
      }
    }"#;

pub fn check(marked: &str) -> String {
    format!("checkUtf8({marked}, line);\n")
}
