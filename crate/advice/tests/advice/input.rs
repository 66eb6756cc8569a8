//! Files as people save them.

use serde_json::json;

use crate::{Case, table, words};

const SUMS: &str = "ada 4\nbo 2\n";
const GBK: &[u8] = b"\xd6\xd0\xce\xc4";

fn csv(text: impl AsRef<[u8]>) -> Case {
    table(&["text"], &["int"], text).with("mapper/separator", ",")
}

#[test]
fn line_ends_and_a_leading_mark_are_no_mistake() {
    for text in ["ada,1\r\nbo,2\r\nada,3\r\n", "\u{feff}ada,1\nbo,2\nada,3", "ada,1\rbo,2\r\r\"ada\" , 3\r"] {
        csv(text).is_silent();
        assert_eq!(csv(text).output(), SUMS);
    }
}

#[test]
fn not_utf8() {
    let finding = || json!({ "code": "notUtf8", "looksLike": "otherCharset" });
    let text = [b"ok\n", GBK].concat();
    words(&text).warns(finding()).at_line(2);
    words("ok\n中文 \u{fffd}").is_silent();
    // Here the bytes pass through untouched, or are never emitted.
    words(&text).pick("mapper", "lines").pick("reducer", "count").notes(finding());
    csv([b"ada,1,", GBK].concat()).notes(finding());
}

#[test]
fn not_text_at_all() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for (bytes, content) in [
        (utf16("\u{feff}ada,1\r\nbo,2\r\n"), "utf16"),
        (utf16("ada,1\r\nbo,2\r\n"), "utf16"),
        (b"\x1f\x8b\x08\0".to_vec(), "gzip"),
        (b"PK\x03\x04\x14\0".to_vec(), "zip"),
    ] {
        csv(bytes).warns(json!({ "code": "notUtf8", "looksLike": content }));
    }
}

#[test]
fn byte_order_mark_inside() {
    words("\u{feff}a\n\u{feff}a\n").warns(json!({ "code": "byteOrderMark" })).at_line(2);
    words("\u{feff}a\n").file("b.txt", "\u{feff}a\n").is_silent();
    csv("ada,1\nbo,2,\u{feff}\n").is_silent();
}

#[test]
fn header() {
    for (top, lines) in [
        ("name,score\n", 1),
        ("\u{feff}姓名,成绩 (分)\r\n", 1),
        ("Report for 2024\n\nname,Q1 [$]\n", 2),
        ("Report for 2024,,\n\"name\",\"score\"\n", 2),
    ] {
        let case = csv(format!("{top}ada,1\nbo,2\nada,3\n"));
        assert_eq!(case.warns(json!({ "code": "header", "lines": lines })).at_line(1).cured(), SUMS);
    }
}

#[test]
fn header_fix_keeps_the_filter() {
    let case = csv("name,score\n#x\nada,4\nbo,2\n");
    let dropping = case.with("mapper/filter", json!({ "kind": "drop", "pattern": "^#" }));
    assert_eq!(dropping.warns(json!({ "code": "header" })).cured(), SUMS);
    let keeping = case.with("mapper/filter", json!({ "kind": "keep", "pattern": "," }));
    keeping.warns(json!({ "code": "header" })).has_no_fix();
}

#[test]
fn a_bad_record_is_no_header() {
    for first in ["cy,n/a", "cy,", "cy,about 12", "ada,absent", "\"cy", "cy,1\ncy,score"] {
        csv(format!("{first}\nada,1\nbo,2\n")).is_silent();
    }
}

#[test]
fn wrong_separator() {
    for (separator, found) in
        [(";", json!(";")), ("\t", json!("\t")), ("，", json!("，")), ("  ", json!(null))]
    {
        let case = csv("ada,1\nbo,2\nada,3\n".replace(',', separator));
        let finding = json!({ "code": "wrongSeparator", "used": ",", "found": found, "mixed": false });
        assert_eq!(case.warns(finding).at_line(1).cured(), SUMS);
    }
    let at_blanks = table(&["text"], &["int"], "ada,4\nbo,2\n");
    assert_eq!(at_blanks.warns(json!({ "code": "wrongSeparator", "found": "," })).cured(), SUMS);
}

#[test]
fn wrong_separator_and_then_a_header() {
    let separated = csv("name;score\nada;4\nbo;2\n").warns(json!({ "code": "wrongSeparator" })).fixed();
    assert_eq!(separated.warns(json!({ "code": "header" })).cured(), SUMS);
}

#[test]
fn mixed_separators_have_no_fix() {
    let finding = || json!({ "code": "wrongSeparator", "mixed": true });
    csv("ada,1\n".repeat(20) + "bo，2\n").warns(finding()).at_line(21).has_no_fix();
    csv("ada,1\n").file("b.txt", "bo;2\n").warns(finding()).has_no_fix();
}

#[test]
fn narrow_type() {
    let long = csv("ada,1\nada,13600000000\n").warns(json!({ "code": "narrowType", "needed": "long" }));
    assert_eq!(long.at_line(2).cured(), "ada 13600000001\n");
    assert_eq!(
        csv("ada,1.5\n").warns(json!({ "code": "narrowType", "needed": "double" })).cured(),
        "ada 1.5\n"
    );
}

#[test]
fn formatted_number() {
    for number in ["1,200", "$5", "12%", "(18)", "−18", "1 200"] {
        let case = csv(format!("ada,\"{number}\"\nbo,2\n"));
        case.warns(json!({ "code": "formattedNumber", "text": number })).has_no_fix();
    }
    csv("ada,2024-01-05\nbo,2024-01-06\n").is_silent();
}

#[test]
fn empty_row() {
    assert_eq!(csv("ada,4\n,\nbo,2\n,\n").warns(json!({ "code": "emptyRow" })).at_line(2).cured(), SUMS);
}

#[test]
fn empty_key() {
    csv(",1\n,2\n").warns(json!({ "code": "emptyKey", "column": 0 }));
    csv(",1\nbo,2\n").is_silent();
}
