//! The part of a `fields` mapper that cuts a line. `String.split` alone would cut inside quotes.

use indoc::formatdoc;

use crate::java::literal;

pub fn separator_constant(separator: Option<&str>) -> String {
    let regex = separator.map_or_else(|| literal::string(r"[\x00-\x20]+"), literal::quoted_regex);
    format!("private static final String SEPARATOR = {regex};")
}

pub fn split_method() -> String {
    formatdoc! {r#"
        /** The first cells, trimmed. A cell in quotes may hold the separator, and "" for a quote. */
        private static String[] split(String line, int count) throws IOException {{
          String[] cells = new String[count];
          String rest = line;
          for (int i = 0; i < count; i++) {{
            if (rest == null) {{
              throw new IOException("No column " + i + " in: " + line);
            }}
            String[] parts = rest.split(SEPARATOR, 2);
            cells[i] = parts[0].trim();
            if (cells[i].startsWith("\"")) {{
              int open = rest.indexOf('"');
              int close = rest.indexOf('"', open + 1);
              while (rest.startsWith("\"\"", close)) {{
                close = rest.indexOf('"', close + 2);
              }}
              parts = rest.substring(close + 1).split(SEPARATOR, 2);
              if (close < 0 || !parts[0].trim().isEmpty()) {{
                throw new IOException("Broken quote in: " + line);
              }}
              cells[i] = rest.substring(open + 1, close).replace("\"\"", "\"");
            }}
            rest = parts.length == 2 ? parts[1] : null;
          }}
          return cells;
        }}"#}
}

pub const DECIMAL_COMMA_METHOD: &str = r#"/** A point would group thousands here, and Java would read 1.200 as 1.2. */
    private static double parseDecimalComma(String text) {
      if (text.contains(".")) {
        throw new NumberFormatException("For input string: \"" + text + "\"");
      }
      return Double.parseDouble(text.replace(',', '.'));
    }"#;
