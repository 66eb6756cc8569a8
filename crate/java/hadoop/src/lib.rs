//! Hadoop's Java API, bound to the engine. Start at [`launch()`].
//!
//! The API itself is Java, in the `library` folder. It makes the user's objects, reads their input
//! and writes their output. The engine does everything between `context.write` and `reduce`.
//! `front_end.rs` joins the two: for each task it calls `shufflescope.LocalJob`, and the natives
//! that this call reaches drive the shuffle.
//!
//! This crate is the VM's host, and the only Java crate that uses the engine. It must not know the
//! picks, the views or the lint.

mod attempts;
mod comparator;
mod drivers;
mod ending;
mod env;
mod experiment;
mod field_order;
mod files;
mod front_end;
mod job;
mod launch;
mod natives;
mod outcome;
mod overflows;
mod properties;
mod reading;
mod running_task;
mod sample;
mod session;
mod show;
mod stepping;
mod text;
mod thrown;
mod writables;

use java_compiler::{Api, Archive, Library, OldApi};
use java_vm::{JDK, Native};

pub use self::drivers::{Driver, drivers};
pub use self::ending::{Ending, Halt, Limit};
use self::env::HadoopEnv;
pub use self::experiment::Experiment;
pub use self::files::{Changes, Disk, Modes};
pub use self::launch::{JobStart, Launch, OnJobEnded, Override, Surroundings, Watch, launch};
pub use self::outcome::{Finished, JavaProblem, JobFailure, Parts, Started, SubmittedJob};
pub use self::overflows::Overflow;
pub use self::sample::{Sample, Share};
use self::session::Session;
pub use self::show::{Shown, Viewer};
pub use self::stepping::{Datum, Named, ObjectNumbers, Paused, Stepper, TaskClass, Variables};

/// The classes that a Hadoop program is compiled against.
pub static LIBRARY: Library = Library(&[&JDK, &HADOOP]);

static HADOOP: Archive = Archive {
    folder: concat!(env!("CARGO_MANIFEST_DIR"), "/library"),
    classes: include!(concat!(env!("OUT_DIR"), "/classes.rs")),
    absent_list: "org/apache/hadoop/absent.txt",
    likely_packages: &[
        "org.apache.hadoop.mapreduce.",
        "org.apache.hadoop.fs.",
        "org.apache.hadoop.io.",
        "org.apache.hadoop.conf.",
        "org.apache.hadoop.util.Tool",
    ],
    old_api: Some(OldApi {
        package: "org.apache.hadoop.mapred.",
        signs: &[
            ("JobClient", Api::Old),
            ("MapReduceBase", Api::Old),
            ("OutputCollector", Api::Old),
            ("Job", Api::New),
            ("Context", Api::New),
            ("JobConf", Api::Old),
            ("mapreduce", Api::New),
            ("mapred", Api::Old),
        ],
    }),
    natives: || natives::all().map(Native::declaration).collect(),
};
