//! The finding that explains a failure comes before the other warnings.

use crate::{REDUCERS, ROWS, code, review, spoilt};

/// A warning that fails nothing, and that is found before any job runs.
const HARMLESS: (&str, &str) = (
    "pupil.name = cells[0];",
    "pupil.name = cells[0]; if (line.equals(\"\")) return;",
);
const PARTITIONER: (&str, &str) = (
    "job.waitFor",
    "job.setPartitionerClass(ByYear.class); job.waitFor",
);

fn codes(rows: &str, changes: &[(&str, &str)]) -> Vec<String> {
    let text = spoilt(&[&[HARMLESS], changes].concat());
    let (found, _) = review(&text, rows.as_bytes());
    found.iter().map(|it| code(&it.mistake)).collect()
}

#[test]
fn the_cause_comes_first() {
    let comparator = (
        "job.waitFor",
        "job.setSortComparatorClass(SameYear.class); job.waitFor",
    );
    for (cause, changes) in [
        (
            "illegalPartition",
            &[PARTITIONER, ("? 0 : 1", "? 2 : 4")][..],
        ),
        (
            "noConstructor",
            &[
                ("int year;", "int year; Pupil(int year) {}"),
                ("new Pupil()", "new Pupil(0)"),
            ],
        ),
        (
            "mapOutputType",
            &[("job.setOutputValueClass(IntWritable.class);", "")],
        ),
        (
            "regexSeparator",
            &[(
                "String[] cells = line.toString().split(\",\");",
                "line.equals(\"\");\nString[] cells = line.toString().split(\".\");",
            )],
        ),
        ("outputExists", &[("new Path(\"out\")", "new Path(\"in\")")]),
    ] {
        let found = codes(ROWS, changes);
        assert_eq!(found[..2], [cause, "unrelatedTypes"]);
    }
    assert_eq!(
        codes("name,year,score\n", &[]),
        ["badRecord", "unrelatedTypes"]
    );

    // Of two mistakes that the source shows, the later one fails the job.
    let misspelt = ("int hashCode()", "int hashcode()");
    let found = codes(
        ROWS,
        &[comparator, misspelt, ("Pupil.class, true", "Pupil.class")],
    );
    assert_eq!(
        found,
        ["comparatorWithoutKeys", "missedOverride", "unrelatedTypes"]
    );
}

#[test]
fn a_missed_override_is_the_cause_only_if_it_is_of_map() {
    assert_eq!(
        codes(
            ROWS,
            &[
                ("void map(", "void Map("),
                ("int hashCode()", "int hashcode()")
            ]
        )[0],
        "missedOverride"
    );
    let found = codes(
        ROWS,
        &[
            ("void reduce(", "void Reduce("),
            ("job.setOutputValueClass(IntWritable.class);", ""),
        ],
    );
    assert_eq!(found, ["mapOutputType", "missedOverride", "unrelatedTypes"]);
}

#[test]
fn without_a_failure_warnings_come_before_notes() {
    assert_eq!(codes(ROWS, &[PARTITIONER]), ["unrelatedTypes"]);
    assert_eq!(
        codes(ROWS, &[PARTITIONER, (REDUCERS, "")]),
        ["unrelatedTypes", "partitionerUnused"]
    );
}
