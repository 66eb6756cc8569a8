//! A line of input at which a job fails.

use hadoop_io::fs::{FileSystem, MemoryFs};
use hadoop_io::{Cause, Fault};
use serde_json::json;
use shufflescope_picks::FieldType::{Double, Int, Text};
use shufflescope_picks::{BadRecord, JobFile, Thrown};

use super::{columns, job};

#[test]
fn stops_a_regex_that_backtracks_too_much() {
    // Each iteration leaves choices open, so this reaches a limit sooner than `(a*)+b` does.
    let pattern = "((((a|b))))*c";
    let filter = json!({ "kind": "drop", "pattern": pattern });
    for (mapper, in_filter) in [
        (json!({ "kind": "words", "filter": filter }), true),
        (
            json!({ "kind": "regex", "pattern": pattern, "key": [{ "group": 0 }] }),
            false,
        ),
    ] {
        let fs = MemoryFs::default();
        let text = format!("abc\n{}\n", "a".repeat(1 << 20));
        fs.create("in/a.txt", text.into_bytes().into());
        fs.create("in/b.txt", b"abc\n".to_vec().into());
        let job = JobFile::parse(&job(json!({ "mapper": mapper }))).unwrap();
        let run = job.build(&fs).unwrap().run(&fs).unwrap();
        let error = run.error.unwrap();

        let expected = Fault::RunawayPattern {
            pattern: pattern.into(),
            in_filter,
        };
        assert_eq!(error.cause, Cause::Engine(expected));
        assert_eq!(error.line.map(|line| line.number), Some(2));
        // The next map would only use up the limit again.
        assert!(!run.run.maps[1].succeeded);
    }
}

#[test]
fn fails_at_a_bad_line_and_commits_nothing() {
    let not_a_number = |text: &str, expected, column, message: &str| BadRecord::NotANumber {
        text: text.into(),
        expected,
        column: Some(column),
        message: message.into(),
    };
    for (line, expected) in [
        (
            "a,1".into(),
            BadRecord::MissingColumn {
                column: 2,
                columns: 2,
                separator: Some(",".into()),
            },
        ),
        ("a,\"1,2".into(), BadRecord::OpenQuote { column: 1 }),
        ("a,\"1\"0,2".into(), BadRecord::BrokenQuote { column: 1 }),
        (
            "a,2147483648,2".into(),
            not_a_number("2147483648", Int, 1, "For input string: \"2147483648\""),
        ),
        ("a,1,".into(), not_a_number("", Double, 2, "empty String")),
        (
            format!("{},1,2", "é".repeat(32_768)),
            BadRecord::BeanTextTooLong { bytes: 65_536 },
        ),
    ] {
        let fs = MemoryFs::default();
        fs.create("in/good.csv", b"a,1,2\n".to_vec().into());
        fs.create(
            "in/bad.csv",
            format!("a,1,2\n\n{line}\nb,1,2\n").into_bytes().into(),
        );
        let job =
            JobFile::parse(&job(json!({ "mapper": columns(&[Text, Int], &[Double]) }))).unwrap();
        let error = job.build(&fs).unwrap().run(&fs).unwrap().error.unwrap();

        assert_eq!(error.cause, Cause::Thrown(Thrown::BadRecord(expected)));
        assert_eq!(
            error.line.as_ref().map(|line| (&*line.file, line.number)),
            Some(("in/bad.csv", 3))
        );
        assert_eq!(fs.status("out").unwrap(), None);
    }
}
