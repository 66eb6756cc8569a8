//! SequenceFiles and compressed text that Hadoop wrote, through a job and then the view of its
//! input.

use std::rc::Rc;

use hadoop_io::fs::{FileSystem, MemoryFs};
use picks::JobFile;
use serde_json::{Value, json};
use shufflescope_inspect::{Inspector, Listing, Watch};

use crate::damage::damaged;
use crate::{file, try_mutants};

fn try_input(name: &str, format: Value) {
    let whole = file(&format!("../picks/tests/formats/recorded/{name}"));
    try_file(name, &whole, format, 1 << 20);
}

fn try_file(name: &str, whole: &[u8], format: Value, split_size: u64) {
    let path = format!("in/{name}");
    let job = json!({
        "version": 1, "inputs": ["in"], "output": "out",
        "conf": {
            "mapreduce.task.io.sort.mb": 1,
            "mapreduce.input.fileinputformat.split.maxsize": split_size,
        },
        "inputFormat": format, "mapper": { "kind": "identity" },
    });
    let job = JobFile::parse(&job.to_string()).unwrap();
    let read = |bytes: &[u8]| {
        let fs = MemoryFs::default();
        fs.create(&path, bytes.to_vec().into());
        let mut shown = Inspector::run(job.clone(), Rc::new(fs), Watch::Records).unwrap();
        shown.summary().and(shown.flow()).unwrap();
        shown
            .page(&Listing::Input { file: path.clone() }, 0..50)
            .unwrap();
        shown.bzip2_blocks(&path).unwrap();
        let Some(failure) = shown.failure() else {
            return false;
        };
        let problem = format!("{:?}", failure.problem);
        assert!(problem.contains(name), "{problem}");
        true
    };
    try_mutants(name, damaged(whole), read);
}

#[test]
fn sequence_files() {
    let format = |key: &[&str], value: &[&str]| {
        json!({
            "kind": "sequence-file",
            "key": key,
            "value": value,
        })
    };
    for codec in ["DefaultCodec", "GzipCodec", "SnappyCodec"] {
        for unit in ["RECORD", "BLOCK"] {
            try_input(&format!("{unit}-{codec}.seq"), format(&["text"], &["int"]));
        }
    }
    try_input("NONE.seq", format(&["text"], &["int"]));
    try_input("beans.seq", format(&["text", "long"], &[]));
}

#[test]
fn bzip2_in_several_splits() {
    let whole = file("../../examples/splittable-compression/in/a.txt.bz2");
    try_file("a.txt.bz2", &whole, json!({ "kind": "text" }), 80);
}

#[test]
fn compressed_text() {
    for name in ["lines.gz", "lines.deflate", "lines.snappy"] {
        try_input(name, json!({ "kind": "text" }));
    }
}
