//! What `split` does to a line, and what reaches a key. The pieces are those that JDK 17 gives.

use serde_json::{Value, json};

use crate::case::{Case, TOTALS, both_apis, new_api};

fn splitting(case: &Case, arguments: &str) -> Case {
    case.change("split(\",\")", &format!("split({arguments})"))
}

fn bad_split(call: &str, pieces: &[&str], fault: Value) -> Value {
    let cut = json!({ "call": call, "pieces": pieces, "count": pieces.len() });
    json!({ "code": "badSplit", "cut": cut, "fault": fault })
}

#[test]
fn a_separator_that_is_a_regex() {
    for (separator, input, pieces) in [
        ("|", "fig|7\n", Some(&["a", "b", "|", "c", "d"][..])),
        (".", "fig.7\n", Some(&[])),
        ("$", "fig$7\n", Some(&["ab$cd"])),
        (" | ", "fig | 7\n", Some(&["ab", "|", "cd"])),
        ("*", "fig*7\n", None),
    ] {
        let call = format!("split(\"{separator}\")");
        let cut = pieces.map(|it| json!({ "call": call, "pieces": it, "count": it.len() }));
        let mistake = json!({ "code": "regexSeparator", "cut": cut });
        let case = splitting(&new_api(), &format!("\"{separator}\"")).input(input);
        assert_eq!(case.warns(mistake, "split").cured(), "fig 7\n");
    }
    for regex in [r#""\\|""#, r#""[|]""#, r#"",|\\|""#, r#""[|.]+""#] {
        splitting(&new_api(), regex).input("fig|7\n").is_silent();
    }
    splitting(&new_api(), "\" +\"")
        .input("fig  7\n")
        .is_silent();
}

#[test]
fn empty_pieces_at_the_end() {
    for case in both_apis() {
        let case = case.change("Integer.parseInt(cells[1])", "cells[1].length()");
        let mistake = bad_split("split(\",\")", &["pear"], json!({ "kind": "droppedTail" }));
        let drawn = case.input("fig,ripe\npear,\n").warns(mistake, "split");
        assert_eq!(drawn.cured(), "fig 4\npear 0\n");
    }
    splitting(&new_api(), r#""\t", -1"#)
        .change("toString().split", "toString().trim().split")
        .input("fig\t1\npear\t\n")
        .warns(
            json!({ "code": "badSplit", "fault": { "kind": "trimmed" } }),
            "split",
        );
}

#[test]
fn another_separator() {
    let other = |separator| json!({ "code": "badSplit", "fault": { "kind": "otherSeparator", "separator": separator } });
    for case in both_apis() {
        let tabs = splitting(&case, r#""\t""#);
        assert_eq!(tabs.warns(other(","), "split").cured(), TOTALS);
        assert_eq!(
            tabs.input("fig   7\n").warns(other(" "), "split").cured(),
            "fig 7\n"
        );
        case.input("fig,1\npear，2\n")
            .warns(other("，"), "split")
            .has_no_fix();

        let guard = "if (cells.length < 2) return;";
        assert_eq!(
            tabs.add("map", guard).warns(other(","), "split").cured(),
            TOTALS
        );
        case.add("map", "if (cells[1].length() < 9) return;")
            .is_silent();
    }
}

#[test]
fn other_pieces_than_expected() {
    let case = new_api();
    let too_few = bad_split(
        "split(\",\")",
        &["pear"],
        json!({ "kind": "tooFew", "index": 1 }),
    );
    case.input("fig,1\npear\n").warns(too_few, "split");

    let empty = bad_split(
        "split(\" \")",
        &["pear", "", "2"],
        json!({ "kind": "emptyPiece" }),
    );
    let drawn = splitting(&case, "\" \"")
        .input("fig 1\npear  2\n")
        .warns(empty, "split");
    assert_eq!(drawn.cured(), "fig 1\npear 2\n");

    let quoted = bad_split(
        "split(\",\")",
        &["\"fig", " dried\"", "2"],
        json!({ "kind": "insideQuotes" }),
    );
    case.input("pear,1\n\"fig, dried\",2\n")
        .warns(quoted, "split");
}

#[test]
fn a_failure_that_the_split_did_not_cause() {
    let other = || json!({ "code": "badRecord", "looksLike": "other" });
    let case = new_api();
    case.input("fig,1\npear,many\n").warns(other(), "parseInt");
    (case.add("map", "int[] two = new int[2]; two[cells.length]++;")).warns(other(), "two[");
}

#[test]
fn a_carriage_return_within_a_line() {
    let cut = json!({ "code": "badRecord", "looksLike": "cutByCarriageReturn" });
    let case = new_api();
    case.input("fig,1\npe\rar,2\n")
        .warns(cut.clone(), "parseInt");
    case.input("fig,1\npear,2\rripe\n").warns(cut, "parseInt");
    case.input("fig,1\r\npear,2\r\n").is_silent();
    let whole = case.add(
        "first",
        r#"conf.set("textinputformat.record.delimiter", "\n");"#,
    );
    assert_eq!(whole.input("pe\rar,2\n").is_silent(), "pe\rar 2\n");
    (whole.input("fig,1\npe\rar,x\n")).warns(
        json!({ "code": "badRecord", "looksLike": "other" }),
        "parseInt",
    );
    for input in ["fig,1\rpear\rplum,2\r", "fig,1\r\npear\r\nplum,2\r\n"] {
        case.input(input)
            .warns(json!({ "code": "badSplit" }), "split");
    }
}

#[test]
fn empty_keys() {
    let pair = "out.write(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1])));";
    for case in both_apis() {
        let column = json!({ "code": "emptyKey", "isColumn": true });
        case.input("fig,1\n,2\n").notes(column, "cells[0]");

        let words = splitting(&case, "\" \"").add("mapper", "Text key = new Text();");
        for count in [
            "for (String word : cells) out.write(new Text(word), new IntWritable(1));",
            "for (int i = 0; i < cells.length; i++) { key.set(cells[i]); out.write(key, new IntWritable(1)); }",
        ] {
            let counting = words.change(pair, count);
            counting.input("a b a \n").is_silent();
            for input in ["a  b a\n", "a b\n\na\n"] {
                let drawn = counting
                    .input(input)
                    .warns(json!({ "code": "emptyKey" }), "for (");
                assert_eq!(drawn.cured(), "a 2\nb 1\n");
            }
        }
        let one_group = case.change("new Text(cells[0])", "new Text(\"\")");
        one_group.input("fig,1\n,2\n").is_silent();
    }
}

#[test]
fn numbers_in_the_fields_of_a_text_key() {
    let case = new_api();
    let misordered = json!({ "code": "numbersAsText", "first": "7 12", "second": "7 3" });
    case.input("7 3,1\n7 12,1\n")
        .notes(misordered, "class Read");
    case.input("7 03,1\n7 12,1\n8 01,1\n").is_silent();
    case.input("room 3,1\nroom 12,1\n").is_silent();
}

#[test]
fn bytes_that_are_not_utf8() {
    let keyed = |key| {
        new_api()
            .input("苹果,1\n")
            .change("new Text(cells[0])", key)
    };
    let from = |from, is_lost| json!({ "code": "textNotUtf8", "from": from, "isLost": is_lost });
    let gbk = keyed("new Text(cells[0].getBytes(\"GBK\"))");
    let charset = || json!({ "kind": "charset", "charset": "GBK" });
    gbk.notes(from(charset(), false), "GBK");
    (gbk.add("reduce", "fruit = new Text(fruit.toString());")).warns(from(charset(), true), "GBK");

    let start = |length| {
        keyed("start").add("map", &format!("Text start = new Text(); start.set(line.getBytes(), 0, Math.min({length}, line.getLength()));"))
    };
    start(4).warns(from(json!({ "kind": "part" }), false), "start.set");
    assert_eq!(start(3).is_silent(), "苹 1\n");
    keyed("new Text(cells[0].getBytes(\"UTF-8\"))").is_silent();
    gbk.input("fig,1\n").is_silent();
}

#[test]
fn the_clearest_source_of_bad_bytes_is_blamed() {
    new_api()
        .input("苹果,1\n")
        .add(
            "members",
            "static Text of(byte[] bytes) { return new Text(bytes); }",
        )
        .add("map", "of(new byte[0]); byte[] none = {}; new Text(none);")
        .change("\"\" + sum", "fruit.toString().getBytes(\"GBK\")")
        .notes(json!({ "code": "textNotUtf8" }), "GBK");
}

const PAIR: &str = "out.write(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1])));";
const SPLIT: &str = "String[] cells = line.toString().split(\",\");";

fn mapping(code: &str) -> Case {
    new_api().change(SPLIT, "").change(PAIR, code)
}

#[test]
fn variables_that_are_assigned_again() {
    let write = "out.write(new Text(word), new IntWritable(1));";
    let words = |line: &str, word: &str| {
        mapping(&format!(
            "String text = line.toString(); {line} for (String word : text.split(\" \")) {{ {word} {write} }}"
        ))
    };
    let clean = "word = word.replaceAll(\"[^a-z]\", \"\");";
    for (line, word, input, emptied) in [
        ("text = text.toLowerCase();", "", "a  b A\n", None),
        ("", "word = word.toLowerCase();", "a  b A\n", None),
        ("", clean, "a - b a!\n", Some("-")),
    ] {
        let counting = words(line, word);
        let mistake = json!({ "code": "emptyKey", "emptied": emptied });
        assert_eq!(
            counting.input(input).warns(mistake, write).cured(),
            "a 2\nb 1\n"
        );
        counting.input("a b\n").is_silent();
    }
    let inline = words("", "").change("Text(word)", "Text(word.replace(\"-\", \"\"))");
    let drawn = inline
        .input("a - a\n")
        .warns(json!({ "code": "emptyKey", "emptied": "-" }), "for (");
    assert_eq!(drawn.cured(), "a 2\n");
    // We cannot tell which text was split.
    (words("if (offset.get() > 0) text = \"b\";", "").input("a  b\n"))
        .notes(json!({ "code": "unexplainedEmptyKey" }), write);

    let trimmed =
        "String text = line.toString(); text = text.trim(); String[] cells = text.split(\",\");";
    (new_api().change(SPLIT, trimmed).input("fig,1\npear\n"))
        .warns(json!({ "code": "badSplit" }), "split");
}

#[test]
fn a_separator_in_a_variable_or_a_field() {
    let case = splitting(&new_api(), "bar").input("fig|7\n");
    for (place, code) in [
        ("mapper", "static String bar = \"|\";"),
        ("mapper", "String bar = \"|\";"),
    ] {
        let drawn = case
            .add(place, code)
            .warns(json!({ "code": "regexSeparator" }), "split");
        assert_eq!(drawn.cured(), "fig 7\n");
    }
    let local = |code: &str| {
        case.change(
            "String[] cells",
            &format!("String bar = \"|\"; {code} String[] cells"),
        )
    };
    local("")
        .warns(json!({ "code": "regexSeparator" }), "split")
        .cured();
    let quote = "bar = java.util.regex.Pattern.quote(bar);";
    local(quote).is_silent();
    local(&format!("if (bar.length() == 1) {quote}")).is_silent();
    let setup = format!("String bar = \"|\"; protected void setup(Context out) {{ {quote} }}");
    case.add("mapper", &setup).is_silent();
}

#[test]
fn an_empty_key_that_no_split_explains() {
    let writing = |key: &str| format!("out.write({key}, new IntWritable(1));");
    let prefix = writing("new Text(line.toString().substring(0, line.find(\",\")))");
    let mistake = json!({ "code": "unexplainedEmptyKey", "line": ",2" });
    mapping(&prefix)
        .input("fig,1\n,2\n")
        .notes(mistake, "substring")
        .has_no_fix();
    mapping(&prefix).is_silent();
    for total in [
        "new Text()",
        "new Text(\"\")",
        "new Text(line.getLength() > 5 ? \"\" : \"short\")",
    ] {
        mapping(&format!("{prefix} {}", writing(total))).is_silent();
    }
}
