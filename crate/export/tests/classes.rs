//! Which class stands for which slot. What the classes do is tested on Hadoop, in `tests/hadoop`.

use indoc::indoc;
use picks::{JobFile, PickError, Slot};
use shufflescope_export::classes;

fn job(picks: &str) -> JobFile {
    JobFile::parse(&format!(
        r#"{{ "version": 1, "inputs": ["in"], "output": "out", {picks} }}"#
    ))
    .unwrap()
}

fn check(picks: &str, expected: &str) {
    let mut found = String::new();
    for class in classes(&job(picks)).unwrap() {
        assert_eq!(
            class.source.is_some(),
            class.name.starts_with("example."),
            "{}",
            class.name
        );
        found += &format!(
            "{:?} {}\n",
            class.role,
            class.name.trim_start_matches("org.apache.hadoop.")
        );
    }
    assert_eq!(found, expected);
}

#[test]
fn a_default_is_hadoops_own_class() {
    let expected = indoc! {"
        InputFormat mapreduce.lib.input.TextInputFormat
        Mapper mapreduce.Mapper
        Partitioner mapreduce.lib.partition.HashPartitioner
        Sort io.LongWritable.Comparator
        Reducer mapreduce.Reducer
        OutputFormat mapreduce.lib.output.TextOutputFormat
        Driver example.Driver
    "};
    check(r#""mapper": { "kind": "identity" }"#, expected);
}

#[test]
fn a_bean_or_a_reducer_that_serves_twice_is_one_class() {
    let picks = r#"
        "inputFormat": { "kind": "sequence-file", "key": ["int", "long"], "value": ["int", "long"] },
        "mapper": { "kind": "identity" },
        "partitioner": { "kind": "sampled-ranges" },
        "sort": { "kind": "descending" },
        "grouping": { "kind": "first-fields", "count": 1 },
        "combiner": { "kind": "sum" },
        "reducer": { "kind": "sum" }"#;
    let expected = indoc! {"
        InputFormat mapreduce.lib.input.SequenceFileInputFormat
        Mapper mapreduce.Mapper
        Partitioner example.RangePartitioner
        Partitioner example.KeySampler
        Sort example.DescendingComparator
        Grouping example.GroupingComparator
        Combiner example.SumReducer
        Reducer example.SumReducer
        OutputFormat mapreduce.lib.output.TextOutputFormat
        Bean example.IntLongBean
        Driver example.Driver
    "};
    check(picks, expected);
}

#[test]
fn without_reducers_the_slots_between_have_no_class() {
    let picks = r#""conf": { "mapreduce.job.reduces": 0 }, "mapper": { "kind": "lines" }, "reducer": { "kind": "sum" }"#;
    let expected = indoc! {"
        InputFormat mapreduce.lib.input.TextInputFormat
        Mapper example.LineMapper
        OutputFormat mapreduce.lib.output.TextOutputFormat
        Driver example.Driver
    "};
    check(picks, expected);
}

#[test]
fn a_misfit_is_refused_as_in_a_run() {
    let refusal = classes(&job(
        r#""mapper": { "kind": "lines" }, "reducer": { "kind": "sum" }"#,
    ));
    assert!(matches!(
        refusal,
        Err(PickError::Misfit {
            slot: Slot::Reducer,
            ..
        })
    ));
}

#[test]
fn a_block_size_that_only_the_model_cluster_takes_is_marked() {
    let is_marked = |size: &str| {
        let picks =
            format!(r#""mapper": {{ "kind": "identity" }}, "conf": {{ "dfs.blocksize": {size} }}"#);
        let driver = classes(&job(&picks)).unwrap().pop().unwrap();
        let text = driver.source.unwrap();
        assert!(text.contains("dfs.blocksize"));
        text.contains("Sized for a lesson")
    };
    assert!(is_marked("64"));
    assert!(!is_marked("268435456"));
}
