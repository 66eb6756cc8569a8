//! We read what Hadoop writes.

use hadoop_io::fs::FileStatus;
use hadoop_io::{InputLine, Result};
use shuffle::read::{InputFormat, RecordReader};
use shuffle::split::{AddSplit, Chunk, Split, SplitSettings};
use shuffle::task::Counter;

use crate::*;

#[test]
fn reads_every_compression_of_a_sequence_file() {
    for name in word_files() {
        assert_eq!(
            text(&run(&job(json!({})), &name, &recorded(&name))),
            lines(SMALL),
            "{name}"
        );
    }
}

#[test]
fn reads_compressed_text() {
    let job = job(json!({ "inputFormat": { "kind": "key-value" } }));
    for name in ["lines.deflate", "lines.gz", "lines.snappy"] {
        assert_eq!(
            text(&run(&job, name, &recorded(name))),
            lines(SMALL),
            "{name}"
        );
    }
}

#[test]
fn a_mapper_sees_the_key_and_value_as_strings() {
    let through = |mapper| {
        let job =
            job(json!({ "inputFormat": sequence_of(&["text", "long"], &[]), "mapper": mapper }));
        text(&run(&job, "a", &recorded("beans.seq")))
    };
    assert_eq!(
        through(json!({ "kind": "identity" })),
        "\t0\na\0b\t-3\n词😀\t-3\n"
    );
    assert_eq!(through(json!({ "kind": "lines" })), "(null)\n".repeat(3));
    let swapped =
        json!({ "kind": "fields", "key": [{ "column": 0 }], "value": [{ "from": "input-key" }] });
    assert_eq!(
        through(swapped),
        "(null)\t\t0\n(null)\ta\0b\t-3\n(null)\t词😀\t-3\n"
    );
}

#[test]
fn a_mapper_fails_at_a_numbered_record_even_within_a_block() {
    let filter = json!({ "kind": "keep", "pattern": "11" });
    let job =
        job(json!({ "mapper": { "kind": "fields", "key": [{ "column": 1 }], "filter": filter } }));
    for name in word_files() {
        let error = run(&job, "a", &recorded(&name)).error.unwrap();
        let InputLine {
            file, number, text, ..
        } = error.line.unwrap();
        assert_eq!(
            (&*file, number, &*text),
            ("in/a", 12, lines(12).lines().last().unwrap()),
            "{name}"
        );
    }
}

/// Cuts a file in two anywhere, which the minimum split size would forbid.
struct CutAt(u64, Box<dyn InputFormat>);

impl InputFormat for CutAt {
    fn splits(
        &self,
        _: &dyn FileSystem,
        files: &[FileStatus],
        _: &SplitSettings,
        add: &mut AddSplit,
    ) -> Result<()> {
        let split = |start, end: u64| {
            Split::from(Chunk {
                file: files[0].path.as_str().into(),
                start,
                length: end - start,
            })
        };
        add(split(0, self.0))?;
        add(split(self.0, files[0].length))
    }

    fn reader<'t>(
        &'t self,
        fs: &'t dyn FileSystem,
        split: &'t Split,
        settings: &SplitSettings,
    ) -> Result<Box<dyn RecordReader + 't>> {
        self.1.reader(fs, split, settings)
    }
}

#[test]
fn each_side_of_any_cut_reads_the_records_that_it_does_in_hadoop() {
    for name in word_files() {
        let (bytes, mut changes) = (recorded(&name), Vec::<(usize, [u64; 2])>::new());
        for cut in 1..bytes.len() {
            let mut picked = job(json!({}));
            picked.job.input_format = Box::new(CutAt(cut as u64, picked.job.input_format));
            let (run, mut counts) = (run(&picked, "a", &bytes).run, [0; 2]);
            for (split, map) in run.splits.iter().zip(&run.maps) {
                counts[usize::from(split.chunks[0].start > 0)] =
                    map.counters.get(Counter::MapInputRecords);
            }
            if changes.last().is_none_or(|last| last.1 != counts) {
                changes.push((cut, counts));
            }
        }
        let changes: Vec<_> = changes
            .iter()
            .map(|(cut, [before, after])| format!("{cut}:{before}/{after}"))
            .collect();
        assert_eq!(changes.join(" "), fact(&format!("cuts {name}")), "{name}");
    }
}
