//! Common mistakes, one kind in each test.

use shufflescope_advice::advise;

use super::{
    LOOP, NO_COMBINER, REDUCERS, ROWS, code, draws, draws_on, is_cured, review, silent, spoilt,
};

#[test]
fn the_sound_program_draws_nothing() {
    silent(&[]);
    silent(&[NO_COMBINER, (REDUCERS, "")]);
}

#[test]
fn generated_members() {
    let lombok = ("import java.util.*;", "import lombok.*;");
    let pupil = "public static class Pupil";
    let data = [
        (pupil, "@Data public static class Pupil"),
        (
            "public int hashCode() { return name.hashCode() + year; }",
            "",
        ),
        (
            "public String toString() { return name + \" \" + year; }",
            "",
        ),
        (
            "int year;",
            "int year; record Note(String text, Integer tostring) {}",
        ),
    ];
    silent(&[&data[..], &[lombok]].concat());
    is_cured(&data, "missingImport", "@Data");
    is_cured(
        &[
            lombok,
            (pupil, "@AllArgsConstructor public static class Pupil"),
            ("new Pupil()", "new Pupil(null, 0)"),
        ],
        "noConstructor",
        "class Pupil",
    );
}

#[test]
fn imports() {
    is_cured(
        &[
            ("import java.io.*;", ""),
            ("import org.apache.hadoop.io.*;", ""),
        ],
        "missingImport",
        "class Pupil",
    );
    is_cured(
        &[
            (
                "import java.util.*;",
                "import org.apache.hadoop.mapred.FileSplit;",
            ),
            (
                "String[] cells",
                "FileSplit split = (FileSplit) context.getInputSplit(); String[] cells",
            ),
        ],
        "wrongImport",
        "mapred.FileSplit",
    );
    is_cured(
        &[("import java.util.*;", "import org.w3c.dom.Text;")],
        "wrongImport",
        "w3c",
    );
    silent(&[(
        "import java.util.*;",
        "import org.apache.hadoop.mapred.FileSplit;",
    )]);
}

#[test]
fn a_missed_override() {
    is_cured(
        &[("void reduce(", "void reducer(")],
        "missedOverride",
        "reducer(",
    );
    is_cured(&[("void map(", "void Map(")], "missedOverride", "Map(");
    let fixed = draws(
        &[("Iterable<IntWritable> scores", "List<IntWritable> scores")],
        "missedOverride",
        "void reduce",
    );
    assert_eq!(fixed, None);
    silent(&[(
        "final Pupil pupil",
        "int reduced() { return 1; } void mapper() {} void other() { mapper(); } final Pupil pupil",
    )]);
}

#[test]
fn classes_that_hadoop_cannot_create() {
    is_cured(
        &[("public static class Total", "public class Total")],
        "noConstructor",
        "class Total",
    );
    is_cured(
        &[
            ("int year;", "int year; Pupil(int year) {}"),
            ("new Pupil()", "new Pupil(0)"),
        ],
        "noConstructor",
        "class Pupil",
    );
}

#[test]
fn types() {
    is_cured(
        &[("job.setOutputValueClass(IntWritable.class);", "")],
        "mapOutputType",
        "setMapperClass",
    );
    is_cured(
        &[(REDUCERS, "job.setMapOutputValueClass(Text.class);")],
        "mapOutputType",
        "setMapOutputValueClass",
    );
    let texts = [
        (
            "Pupil, IntWritable, Pupil, IntWritable>",
            "Pupil, IntWritable, Pupil, Text>",
        ),
        ("new IntWritable(total)", "new Text(\"\" + total)"),
    ];
    is_cured(&texts, "combinerTypes", "setCombinerClass");
    draws(
        &[
            ("<LongWritable, Text,", "<Text, Text,"),
            ("LongWritable offset", "Text offset"),
        ],
        "inputKeyType",
        "void map",
    );
}

#[test]
fn a_kept_object() {
    let kept = |how: &str| {
        format!(
            "List<IntWritable> all = new ArrayList<>(); IntWritable best = null;\nfor (IntWritable score : scores) {{ {how} }}"
        )
    };
    is_cured(&[(LOOP, &kept("all.add(score);"))], "keptObject", "all.add");
    is_cured(
        &[(
            LOOP,
            &kept("if (best == null || score.get() > best.get()) best = score;"),
        )],
        "keptObject",
        "best = score",
    );
    is_cured(
        &[(
            LOOP,
            "List<Object> all = new ArrayList<>(); for (Iterator<IntWritable> it = scores.iterator(); it.hasNext(); ) all.add(it.next());",
        )],
        "keptObject",
        "all.add",
    );
    is_cured(
        &[
            (
                "protected void reduce",
                "Set<Pupil> seen = new TreeSet<>(); protected void reduce",
            ),
            ("int total = 0;", "int total = 0; seen.add(pupil);"),
        ],
        "keptObject",
        "seen.add",
    );
    silent(&[(LOOP, &kept("all.add(new IntWritable(score.get()));"))]);
    silent(&[(LOOP, &kept("best = score;"))]);
    silent(&[(LOOP, &kept("if (score.get() > 9) { best = score; break; }"))]);
}

#[test]
fn a_second_loop() {
    draws(
        &[(
            LOOP,
            &format!("{LOOP}\nfor (IntWritable again : scores) total++;"),
        )],
        "secondLoop",
        "again",
    );
    silent(&[(LOOP, &format!("if (pupil.year == 1) {LOOP} else {LOOP}"))]);
    silent(&[(
        LOOP,
        &format!("for (IntWritable first : scores) {{ total = first.get(); break; }} {LOOP}"),
    )]);
}

#[test]
fn stale_bytes() {
    is_cured(
        &[("line.toString()", "new String(line.getBytes())")],
        "staleBytes",
        "getBytes",
    );
    silent(&[(
        "line.toString()",
        "new String(line.getBytes(), 0, line.getLength())",
    )]);
}

#[test]
fn identity() {
    is_cured(
        &[(
            "int total = 0;",
            "int total = 0; Integer a = 200, b = 200; boolean same = a != b;",
        )],
        "comparesIdentity",
        "a != b",
    );
    is_cured(
        &[(
            "pupil.name = cells[0];",
            "pupil.name = cells[0] == \"\" ? \"?\" : cells[0];",
        )],
        "comparesIdentity",
        "cells[0] ==",
    );
    silent(&[(
        "int total = 0;",
        "int total = 0; Integer a = 200; boolean same = a == total || a == null || pupil.name == null;",
    )]);
}

#[test]
fn ties() {
    let top = |put: &str| {
        format!(
            "int total = 0; TreeMap<Integer, String> top = new TreeMap<>(); {put} top.remove(top.firstKey());"
        )
    };
    draws(
        &[("int total = 0;", &top("top.put(total, pupil.name);"))],
        "treeMapTies",
        "top.put",
    );
    silent(&[(
        "int total = 0;",
        &top("top.put(total, top.getOrDefault(total, \"\") + pupil.name);"),
    )]);

    let by_year = (
        "year != other.year ? year - other.year : name.compareTo(other.name)",
        "year - other.year",
    );
    is_cured(
        &[by_year, (LOOP, ""), NO_COMBINER, (REDUCERS, "")],
        "droppedTies",
        "context.write(pupil, new IntWritable(total))",
    );
    draws(
        &[(by_year.0, "year > other.year ? 1 : -1"), NO_COMBINER],
        "neverEqual",
        "compareTo",
    );
}

#[test]
fn beans() {
    let no_hash = (
        "public int hashCode() { return name.hashCode() + year; }",
        "",
    );
    is_cured(&[no_hash], "noHashCode", "class Pupil");
    silent(&[no_hash, (REDUCERS, "")]);
    is_cured(
        &[(
            "public String toString() { return name + \" \" + year; }",
            "",
        )],
        "noToString",
        "class Pupil",
    );
    draws(
        &[("year = in.readInt();", "year = in.readShort();")],
        "unmirroredFields",
        "readShort",
    );
}

#[test]
fn partitioners() {
    let set = |reducers: &str| format!("job.setPartitionerClass(ByYear.class); {reducers}");
    silent(&[(REDUCERS, &set(REDUCERS))]);
    is_cured(
        &[(REDUCERS, &set(""))],
        "partitionerUnused",
        "setMapperClass",
    );
    is_cured(
        &[(REDUCERS, &set(REDUCERS)), ("? 0 : 1", "? 2 : 4")],
        "illegalPartition",
        "setNumReduceTasks",
    );
    assert_eq!(
        draws(
            &[(REDUCERS, &set(REDUCERS)), ("? 0 : 1", "? -1 : 0")],
            "illegalPartition",
            "getPartition"
        ),
        None
    );
}

#[test]
fn grouping() {
    let grouped = "job.setGroupingComparatorClass(SameYear.class);";
    let early = (
        LOOP,
        "String first = pupil.name; for (IntWritable score : scores) { total += score.get(); }",
    );
    silent(&[(REDUCERS, grouped), early]);
    draws(
        &[(REDUCERS, grouped)],
        "keyMoves",
        "context.write(pupil, new IntWritable(total))",
    );
    draws(
        &[(REDUCERS, &format!("{grouped} {REDUCERS}")), early],
        "brokenGroup",
        "class SameYear",
    );
    is_cured(
        &[
            (REDUCERS, grouped),
            early,
            ("super(Pupil.class, true)", "super(Pupil.class)"),
        ],
        "comparatorWithoutKeys",
        "SameYear()",
    );
    draws(
        &[(
            "compare(WritableComparable a, WritableComparable b)",
            "compare(Object a, Object b)",
        )],
        "ignoredCompare",
        "Object a",
    );
}

#[test]
fn combiners() {
    is_cured(
        &[("total += score.get()", "total++")],
        "combinerChangesAnswer",
        "setCombinerClass",
    );
    let mean = [
        ("int total = 0;", "int total = 0, count = 0;"),
        ("total += score.get();", "total += score.get(); count++;"),
        ("IntWritable(total)", "IntWritable(total / count)"),
    ];
    draws_on(
        &(ROWS.repeat(3) + "ann,1,999\n"),
        &mean,
        "combinerChangesAnswer",
        "setCombinerClass",
    );
    is_cured(
        &[(
            "context.write(pupil, new IntWritable(total));",
            "pupil.name += \"!\"; context.write(pupil, new IntWritable(total));",
        )],
        "combinerChangesKey",
        "setCombinerClass",
    );
}

#[test]
fn value_order() {
    draws_on(
        &ROWS.repeat(3),
        &[
            ("total += score.get()", "total = total * 3 + score.get()"),
            NO_COMBINER,
        ],
        "valueOrder",
        "void reduce",
    );
    let by_the_clock = (
        "total += score.get()",
        "total += (int) System.currentTimeMillis() % 999 + score.get()",
    );
    draws(&[by_the_clock], "unchecked", "setMapperClass");
    silent(&[by_the_clock, NO_COMBINER]);
}

#[test]
fn files_as_people_save_them() {
    let looks_like = |changes: &[(&str, &str)], rows: &str| {
        let (found, _) = review(&spoilt(changes), rows.as_bytes());
        Vec::from_iter(
            found
                .iter()
                .map(|found| serde_json::to_value(&found.mistake).unwrap()["looksLike"].take()),
        )
    };
    for (rows, expected) in [
        ("name,year,score\r\nann,1,2\r\n", "header"),
        (
            "\u{feff}Scores\n\nname,year,score\nann,1,2\nbob,1,2\n",
            "header",
        ),
        ("ann,1,2\nbob,one,2\n", "other"),
        ("ann,1,2\n\r\n", "blank"),
        ("ann, 1, 2\n", "padded"),
        ("\"ann\",\"1\",\"2\"\n", "quoted"),
        ("ann,1,2\nbob,\u{feff}1,2\n", "byteOrderMark"),
    ] {
        assert_eq!(looks_like(&[], rows), [expected], "{rows}");
    }
    assert_eq!(
        looks_like(&[("split(\",\")", "split(\";\")")], "ann;1;2,5\n"),
        ["decimalComma"]
    );
    let date = (
        "Integer.parseInt(cells[1])",
        "java.time.LocalDate.parse(cells[1]).getYear()",
    );
    assert_eq!(
        looks_like(&[date], "name,day,score\nann,2024-05-17,2\n"),
        ["header"]
    );

    // Hadoop's line reader drops both marks, and a program that reads a file by itself meets them.
    let windows = format!("\u{feff}{}", ROWS.replace('\n', "\r\n"));
    assert!(looks_like(&[], &windows).is_empty());
    let setup = r#"final Pupil pupil = new Pupil();
        protected void setup(Context context) throws IOException {
            InputStream in = org.apache.hadoop.fs.FileSystem.get(context.getConfiguration()).open(new Path("in/rows.csv"));
            for (String row : new String(in.readAllBytes(), "UTF-8").split("\n")) { Integer.parseInt(row); }
        }"#;
    let reading = [("final Pupil pupil = new Pupil();", setup)];
    assert_eq!(looks_like(&reading, "\u{feff}1\n"), ["byteOrderMark"]);
    assert_eq!(looks_like(&reading, "1\r\n2\r\n"), ["carriageReturn"]);
}

#[test]
fn input() {
    for rows in ["name,year,score\n", "ann,1,2\n\n"] {
        draws_on(rows, &[], "badRecord", "parseInt(cells[1])");
    }
    draws(
        &[("new Path(\"out\")", "new Path(\"in\")")],
        "outputExists",
        "setOutputPath",
    );

    let findings = |text: &str| {
        let run = review(text, b"\xd5\xc5,1,2\nbob,2,2\n").1.unwrap();
        advise(run.inspectors[0].as_ref().unwrap())
            .iter()
            .map(|advice| (code(&advice.finding), advice.level))
            .collect::<Vec<_>>()
    };
    let single = (REDUCERS, "");
    assert_eq!(
        findings(&spoilt(&[single])),
        [("notUtf8".into(), shufflescope_advice::Level::Warning)]
    );
    let own_format =
        "static class Own extends org.apache.hadoop.mapreduce.lib.input.TextInputFormat {}";
    let chosen = spoilt(&[
        (REDUCERS, "job.setInputFormatClass(Own.class);"),
        (
            "public static void main",
            &format!("{own_format} public static void main"),
        ),
    ]);
    assert_eq!(findings(&chosen), findings(&spoilt(&[single])));
    let decoded = spoilt(&[
        single,
        ("line.toString()", "new String(line.copyBytes(), \"GBK\")"),
    ]);
    assert_eq!(findings(&decoded), []);
}

#[test]
fn numbers_as_text() {
    let texts = [
        ("Text, Pupil, IntWritable>", "Text, Text, IntWritable>"),
        (
            "context.write(pupil, new IntWritable(Integer",
            "context.write(new Text(cells[2]), new IntWritable(Integer",
        ),
        ("job.setReducerClass(Total.class);", ""),
        ("setOutputKeyClass(Pupil", "setOutputKeyClass(Text"),
        NO_COMBINER,
        (REDUCERS, ""),
    ];
    draws(&texts, "numbersAsText", "class Read");
}

#[test]
fn a_key_that_is_kept_in_a_field() {
    let field = (
        "protected void reduce",
        "Pupil best; int most; protected void reduce",
    );
    let after_loop = |more: &str| format!("{LOOP}\n{more}");
    is_cured(
        &[
            field,
            (
                LOOP,
                &after_loop("if (total > most) { most = total; best = pupil; }"),
            ),
        ],
        "keptObject",
        "best = pupil",
    );
    silent(&[field, (LOOP, &after_loop("best = pupil;"))]);
    silent(&[
        field,
        (
            LOOP,
            &after_loop("if (total > most) { best = pupil; most = best.year; }"),
        ),
    ]);
}

#[test]
fn a_fix_leaves_the_code_round_it_whole() {
    let unbraced = "if (args.length == 0) job.setCombinerClass(Total.class); else return;";
    is_cured(
        &[
            ("total += score.get()", "total++"),
            (NO_COMBINER.0, unbraced),
        ],
        "combinerChangesAnswer",
        "setCombinerClass",
    );

    let unused = (REDUCERS, "job.setPartitionerClass(ByYear.class);");
    assert_eq!(
        draws(
            &[unused, ("? 0 : 1", "? 0 : pupil.year % 4")],
            "partitionerUnused",
            "class ByYear"
        ),
        None
    );
    is_cured(
        &[unused, ("? 0 : 1", "? 0 : pupil.year % reducers")],
        "partitionerUnused",
        "setMapperClass",
    );
}

#[test]
fn a_built_in_writable_mirrors_its_primitive() {
    silent(&[("out.writeInt(year);", "new IntWritable(year).write(out);")]);
}
