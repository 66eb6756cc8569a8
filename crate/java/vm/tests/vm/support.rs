//! Reads test programs and compares what they print. The Hadoop crate's tests use this too.

use std::cell::{Cell, RefCell};
use std::fs;
use std::path::Path;
use std::rc::Rc;

use java_compiler::Source;

use crate::{Console, Stream, TimeLimits};

/// These end a test that would hang, after about 100 million steps of [`Printed`]'s stopwatch.
pub const PATIENCE: TimeLimits = TimeLimits {
    idle_seconds: Some(6.0),
    total_seconds: None,
};

/// Keeps standard output. Its stopwatch moves only when it is read, once at each checkpoint.
#[derive(Clone)]
pub struct Printed {
    bytes: Rc<RefCell<Vec<u8>>>,
    readings: Cell<f64>,
    millis_per_reading: f64,
}

impl Default for Printed {
    fn default() -> Self {
        Self::ticking(1.0)
    }
}

impl Printed {
    pub fn ticking(millis_per_reading: f64) -> Self {
        Self {
            bytes: Rc::default(),
            readings: Cell::default(),
            millis_per_reading,
        }
    }

    pub fn take(&self) -> Vec<u8> {
        self.bytes.take()
    }
}

impl Console for Printed {
    fn write(&self, stream: Stream, bytes: &[u8]) {
        if stream == Stream::Out {
            self.bytes.borrow_mut().extend_from_slice(bytes);
        }
    }

    fn now_millis(&self) -> f64 {
        1.8e12
    }

    fn stopwatch_millis(&self) -> f64 {
        self.readings.update(|readings| readings + 1.0);
        self.readings.get() * self.millis_per_reading
    }
}

/// The Java files in a folder of `tests`, and in those under it.
pub fn sources(folder: impl AsRef<Path>) -> Vec<Source> {
    let mut found = Vec::new();
    for path in fs::read_dir(Path::new("tests").join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            found.extend(sources(path.strip_prefix("tests").unwrap()));
        } else if path
            .extension()
            .is_some_and(|extension| extension == "java")
        {
            found.push(Source {
                name: path.display().to_string(),
                text: fs::read_to_string(&path).unwrap(),
            });
        }
    }
    found.sort_by(|a, b| a.name.cmp(&b.name));
    assert!(!found.is_empty());
    found
}

pub fn first_difference(expected: &[u8], found: &[u8]) -> Option<String> {
    let lines = |bytes: &[u8]| {
        bytes
            .split(|&byte| byte == b'\n')
            .map(|line| Some(line.to_vec()))
            .chain([None])
            .collect::<Vec<_>>()
    };
    let show = |line: &Option<Vec<u8>>| {
        line.as_ref().map_or("(the end)".into(), |line| {
            String::from_utf8_lossy(line).into_owned()
        })
    };
    let mut pairs = (1..).zip(lines(expected).into_iter().zip(lines(found)));
    pairs.find(|(_, (a, b))| a != b).map(|(number, (a, b))| {
        format!("line {number}\n  JVM:  {}\n  ours: {}", show(&a), show(&b))
    })
}
