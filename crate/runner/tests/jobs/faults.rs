//! Each of the engine's refusals, and what a refused job leaves behind.

use std::fmt::Display;
use std::io::Write;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use hadoop_io::conf::{Property, properties as p};
use hadoop_io::fs::MemoryFs;
use hadoop_io::writable::Writable;
use hadoop_io::{Cause, Error, Expected, Fault, InputLine, Result};
use shuffle::partition::Partitioner;
use shuffle::read::TextInputFormat;
use shuffle::task::{Task, TaskId};
use shuffle::write::RecordWriter;
use shufflescope_runner::TaskError;
use shufflescope_runner::job::{Groups, Job, Reducer};

use crate::{Identity, files, job, run, settings};

const DEFAULTS: &[(Property, &str)] = &[];

fn input() -> MemoryFs {
    files(&[("in/a.txt", "one\ntwo\nthree\n"), ("in/b.txt", "four\n")])
}

/// The error of a job that starts. Also checks that it committed nothing.
fn error(job: &Job, fs: &MemoryFs) -> TaskError<String> {
    let outcome = run(job, fs).unwrap();
    assert!(outcome.run.outputs.is_empty());
    outcome.error.expect("the job fails")
}

fn fault_of<Thrown: Display>(cause: &Cause<Thrown>) -> Fault {
    match cause {
        Cause::Engine(fault) => fault.clone(),
        Cause::Thrown(thrown) => panic!("{thrown} is not the engine's"),
    }
}

/// Whether the job is refused, or fails in a task.
pub fn fault(job: &Job, fs: &MemoryFs) -> Fault {
    match job.submit(fs) {
        Err(refusal) => fault_of(refusal.cause()),
        Ok(_) => fault_of(&error(job, fs).cause),
    }
}

#[test]
fn refuses_inputs_that_name_no_files() {
    let fs = files(&[("in/a.txt", ""), ("in/deep/b.txt", ""), ("_hidden", "")]);
    for (inputs, expected) in [
        (vec![], Fault::NoInputPaths),
        (
            vec!["in/a.txt", "gone"],
            Fault::InputMissing {
                path: "gone".into(),
            },
        ),
        (
            vec!["in/*.csv"],
            Fault::NoMatches {
                pattern: "in/*.csv".into(),
            },
        ),
        (
            vec!["_hidden"],
            Fault::InputMissing {
                path: "_hidden".into(),
            },
        ),
        (
            vec!["in/[a"],
            Fault::BadGlob {
                pattern: "in/[a".into(),
            },
        ),
        (
            vec!["in"],
            Fault::Subfolder {
                path: "in/deep".into(),
            },
        ),
    ] {
        let job = Job {
            inputs: inputs.into_iter().map(String::from).collect(),
            ..job(DEFAULTS)
        };
        assert_eq!(fault(&job, &fs), expected);
    }
}

#[test]
fn n_lines_cannot_ignore_a_subfolder() {
    let fs = files(&[("in/a", "one\n"), ("in/deep/b", "two\n")]);
    let with = |format| Job {
        input_format: Box::new(format),
        ..job(&[(p::IGNORE_SUBFOLDERS, "true")])
    };
    assert_eq!(with(TextInputFormat::Plain).splits(&fs).unwrap().len(), 1);
    let path = "in/deep".into();
    assert_eq!(
        fault(&with(TextInputFormat::NLine), &fs),
        Fault::Subfolder { path }
    );
}

#[test]
fn refuses_combined_splits_whose_minimum_is_above_their_maximum() {
    let with = |minimum| Job {
        input_format: Box::new(TextInputFormat::Combine),
        ..job(&[(p::SPLIT_MAX, "10"), (p::SPLIT_MIN_PER_NODE, minimum)])
    };
    assert!(with("10").splits(&input()).is_ok());
    let expected = Fault::BadSetting {
        name: p::SPLIT_MIN_PER_NODE.name.into(),
        value: "11".into(),
        expected: Expected::WholeNumber {
            min: 0,
            max: Some(10),
        },
    };
    assert_eq!(fault(&with("11"), &input()), expected);
}

#[test]
fn refuses_an_output_that_exists() {
    let job = job(DEFAULTS);
    let with_folder = files(&[("in/a", ""), ("out/part-r-00000", "")]);
    assert_eq!(
        fault(&job, &with_folder),
        Fault::OutputExists { path: "out".into() }
    );
    assert_eq!(
        fault(&job, &files(&[("in/a", ""), ("out", "")])),
        Fault::OutputExists { path: "out".into() }
    );
}

#[test]
fn refuses_settings_out_of_range() {
    let number = |min, max| Expected::WholeNumber { min, max };
    for (property, value, expected) in [
        (p::REDUCES, "-1", number(0, Some(10_000))),
        (p::REDUCES, "two", number(0, Some(10_000))),
        (p::BLOCK_SIZE, "0", number(1, None)),
        (p::SORT_BYTES, "63", number(64, Some(2047 << 20))),
        (p::SORT_MB, "2048", number(1, Some(2047))),
        (p::SORT_FACTOR, "1", number(2, Some(i32::MAX.into()))),
        (p::SPILL_PERCENT, "0", Expected::Fraction { zero: false }),
        (p::SPILL_PERCENT, "NaN", Expected::Fraction { zero: false }),
        (
            p::SHUFFLE_BUFFER_PERCENT,
            "70",
            Expected::Fraction { zero: true },
        ),
        (p::OUTPUT_BASENAME, "../part", Expected::FileName),
    ] {
        let expected = Fault::BadSetting {
            name: property.name.into(),
            value: value.into(),
            expected,
        };
        assert_eq!(
            fault_of(settings(&[(property, value)]).unwrap_err().cause()),
            expected
        );
    }
}

#[test]
fn refuses_settings_that_it_would_have_to_ignore() {
    for (property, value) in [(p::PATH_FILTER, " "), (p::ENCRYPT, "true")] {
        let error = settings(&[(property, value)]).unwrap_err();
        let expected = Fault::UnsupportedSetting {
            name: property.name.into(),
            value: value.into(),
        };
        assert_eq!(fault_of(error.cause()), expected);
    }
}

#[test]
fn refuses_a_codec_that_it_lacks() {
    let lz4 = "org.apache.hadoop.io.compress.Lz4Codec";
    for (flag, codec) in [
        (p::COMPRESS_MAP_OUTPUT, p::MAP_OUTPUT_CODEC),
        (p::COMPRESS_OUTPUT, p::OUTPUT_CODEC),
    ] {
        let error = settings(&[(flag, "true"), (codec, lz4)]).unwrap_err();
        let expected = Fault::BadSetting {
            name: codec.name.into(),
            value: lz4.into(),
            expected: Expected::Codec,
        };
        assert_eq!(fault_of(error.cause()), expected);
        assert!(
            settings(&[(codec, lz4)]).is_ok(),
            "an unused codec changes no byte"
        );
    }
}

#[test]
fn refuses_input_that_it_cannot_split() {
    let unsupported = Fault::UnsupportedCodec {
        path: "in/a.lz4".into(),
    };
    assert_eq!(
        fault(&job(DEFAULTS), &files(&[("in/a.lz4", "")])),
        unsupported
    );

    let by_lines = Job {
        input_format: Box::new(TextInputFormat::NLine),
        ..job(DEFAULTS)
    };
    assert_eq!(
        fault(&by_lines, &files(&[("in/a.gz", "")])),
        Fault::CompressedNLine {
            path: "in/a.gz".into()
        }
    );
}

#[test]
fn fails_on_compressed_input_that_is_cut_or_is_not_compressed() {
    let text: String = (0..500).map(|number| format!("{number}\n")).collect();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(text.as_bytes())
        .and(zlib.write_all(text.as_bytes()))
        .unwrap();

    for (name, whole) in [
        ("in/a.gz", gzip.finish().unwrap()),
        ("in/a.deflate", zlib.finish().unwrap()),
    ] {
        assert!(
            run(&job(DEFAULTS), &files(&[(name, &whole)]))
                .unwrap()
                .error
                .is_none()
        );
        for broken in [
            &whole[..whole.len() / 2],
            &whole[..whole.len() - 1],
            text.as_bytes(),
        ] {
            let fault = fault(&job(DEFAULTS), &files(&[(name, broken)]));
            assert!(
                matches!(&fault, Fault::Unreadable { path, .. } if path == name),
                "{fault}"
            );
        }
    }
}

#[test]
fn fails_at_the_spill_past_the_limit() {
    let limited = |limit| job(&[(p::SORT_BYTES, 64), (p::SPILL_LIMIT, limit)]);
    let fs = || files(&[("in/a", format!("{}\n", "x".repeat(100)).repeat(3))]);
    assert_eq!(fault(&limited(2), &fs()), Fault::TooManySpills { limit: 2 });
    assert!(run(&limited(3), &fs()).unwrap().error.is_none());
}

#[test]
fn names_the_task_and_line_of_an_illegal_partition() {
    struct SendsThreeTo(i32);

    impl Partitioner for SendsThreeTo {
        fn partition(&self, key: &dyn Writable, _: &dyn Writable, _: u32) -> Result<i32> {
            Ok(if key.to_java_string()? == "three" {
                self.0
            } else {
                0
            })
        }
    }

    for partition in [-1, 2] {
        let job = |reducers| Job {
            partitioner: Box::new(SendsThreeTo(partition)),
            ..job(&[(p::REDUCES, reducers), (p::SPLIT_MAX, 5)])
        };
        let error = error(&job(2), &input());
        assert_eq!(
            fault_of(&error.cause),
            Fault::IllegalPartition {
                key: "three".into(),
                partition,
                reducers: 2
            }
        );
        assert_eq!(error.task, TaskId::Map(1));
        assert_eq!(
            error.line,
            Some(InputLine {
                file: "in/a.txt".into(),
                number: 3,
                offset: 8,
                text: "three".into()
            })
        );
        assert!(
            run(&job(1), &input()).unwrap().error.is_none(),
            "one reducer needs no partitioner"
        );
    }
}

#[test]
fn fails_where_hadoop_would_overwrite_its_ring() {
    let job = job(&[(p::SORT_BYTES, "256"), (p::SPILL_PERCENT, "1")]);
    let fault = fault(&job, &files(&[("in/a", "123456789\n".repeat(20))]));
    assert_eq!(
        fault,
        Fault::RingOverrun {
            capacity: 256,
            limit: 256
        }
    );
}

#[test]
fn fails_without_memory_for_the_ring() {
    let (mut job, bytes) = (job(DEFAULTS), 1 << (usize::BITS - 1));
    job.settings.ring.capacity = bytes;
    assert_eq!(fault(&job, &input()), Fault::RingTooLarge { bytes });
}

#[test]
fn fails_on_shuffle_limits_only_when_a_reducer_starts() {
    let error = error(
        &job(&[
            (p::REDUCE_MEMORY, "1000"),
            (p::SHUFFLE_BUFFER_PERCENT, "1"),
            (p::SHUFFLE_MERGE_PERCENT, "0.25"),
        ]),
        &input(),
    );
    assert_eq!(
        fault_of(&error.cause),
        Fault::ShuffleLimits {
            single: 250,
            threshold: 250
        }
    );
    assert_eq!(error.task, TaskId::Reduce(0));
}

#[test]
fn commits_nothing_when_one_reducer_of_several_throws() {
    struct FailsAfterWriting;

    impl Reducer for FailsAfterWriting {
        fn run(
            &self,
            task: &Task,
            input: &mut Groups,
            output: &mut dyn RecordWriter,
        ) -> Result<()> {
            Identity.run(task, input, output)?;
            if task.id == TaskId::Reduce(1) {
                Err(Error::thrown(std::fmt::Error))
            } else {
                Ok(())
            }
        }
    }

    let error = error(
        &Job {
            reducer: Box::new(FailsAfterWriting),
            ..job(&[(p::REDUCES, 3)])
        },
        &input(),
    );
    assert_eq!(error.cause, Cause::Thrown(std::fmt::Error.to_string()));
    assert_eq!(error.task, TaskId::Reduce(1));
}
