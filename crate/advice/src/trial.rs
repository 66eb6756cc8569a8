//! Runs a job or its mapper as a trial, and keeps nothing that it writes.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use hadoop_io::conf::properties;
use hadoop_io::fs::{File, FileStatus, FileSystem, MemoryFs};
use hadoop_io::writable::{BuiltInWritable, Writable};
use hadoop_io::{Fault, Position, Result};
use picks::{JobFile, MapperPick, Tuple};
use runner::job::{Job, MapInput, Mapper};
use shuffle::split::{Chunk, Split};
use shuffle::task::Task;
use shuffle::write::RecordWriter;

/// Hadoop skips hidden names, so no job reads a folder with this name.
pub const NO_OUTPUT: &str = "_advice";

/// The input of a finished run, with no folder of the name that [`again`] gives the output.
pub struct ReadOnly(pub Rc<dyn FileSystem>);

impl FileSystem for ReadOnly {
    fn status(&self, path: &str) -> Result<Option<FileStatus>> {
        if path == NO_OUTPUT {
            Ok(None)
        } else {
            self.0.status(path)
        }
    }

    fn list(&self, folder: &str) -> Result<Vec<FileStatus>> {
        self.0.list(folder)
    }

    fn open(&self, path: &str) -> Result<File> {
        self.0.open(path)
    }

    fn create(&self, _: &str, _: File) {}
}

/// A copy to change.
pub fn draft(job: &JobFile) -> Box<JobFile> {
    Box::new(job.clone())
}

/// The job with an output folder that [`ReadOnly`] never has, since its own may exist by now.
pub fn again(job: &JobFile) -> Box<JobFile> {
    let mut job = draft(job);
    job.output = NO_OUTPUT.into();
    job
}

/// The value of each pair that the job's mapper makes of one line below any header, or `None` if it
/// fails.
pub fn values_of_line(job: &JobFile, line: &str) -> Option<Vec<Tuple>> {
    let fs = MemoryFs::default();
    let mut job = draft(job);
    let file = Rc::from("line");
    fs.create(&file, line.as_bytes().to_vec().into());
    if let MapperPick::Fields { header, .. } = &mut job.mapper {
        *header = false;
    }
    let keep = |values: &mut Vec<Tuple>, value: &[BuiltInWritable]| {
        values.push(Tuple(value.to_vec()));
        ControlFlow::Continue(())
    };
    let (values, ended) = fold_values(&job, &fs, &file, Vec::new(), keep);
    ended.is_ok().then_some(values)
}

/// How many pairs the job's mapper makes of one line, or `None` if it fails.
pub fn map_line(job: &JobFile, line: &str) -> Option<usize> {
    values_of_line(job, line).map(|values| values.len())
}

/// Runs the job's mapper over a file, and hands `step` each value. A `step` that breaks ends the
/// map with an error, which names the line.
pub fn fold_values<State: Default + 'static>(
    job: &JobFile,
    fs: &dyn FileSystem,
    file: &Rc<str>,
    state: State,
    step: fn(&mut State, &[BuiltInWritable]) -> ControlFlow<()>,
) -> (State, Result<()>) {
    let state = Rc::new(RefCell::new(state));
    let shared = state.clone();
    let visit = Box::new(move |value: &[BuiltInWritable]| step(&mut shared.borrow_mut(), value));
    let visiting = |job: Job| Job {
        mapper: Box::new(ValueVisitor {
            mapper: job.mapper,
            visit,
        }),
        ..job
    };
    let ended = map_side(job, fs).and_then(|job| map_file(visiting(job), fs, file));
    (state.take(), ended)
}

/// Hands `step` each record of a text file, as the job's input format cuts them, until it breaks.
pub fn fold_records<State: 'static>(
    job: &JobFile,
    fs: &dyn FileSystem,
    file: &Rc<str>,
    state: State,
    step: fn(&mut State, &[u8], Position) -> ControlFlow<()>,
) -> State {
    let state = Rc::new(RefCell::new(state));
    let shared = state.clone();
    let visit = Box::new(move |text: &[u8], at: Position| step(&mut shared.borrow_mut(), text, at));
    // A file that cannot be read to its end has failed the job, which says so itself.
    let _ = map_side(job, fs).and_then(|job| {
        map_file(
            Job {
                mapper: Box::new(RecordVisitor(visit)),
                ..job
            },
            fs,
            file,
        )
    });
    Rc::into_inner(state)
        .expect("the job has been dropped")
        .into_inner()
}

fn map_side(job: &JobFile, fs: &dyn FileSystem) -> Result<Job> {
    let mut job = again(job);
    job.set(properties::REDUCES.name, "0");
    job.build(fs).map(|picked| picked.job).map_err(|_| stop())
}

fn map_file(job: Job, fs: &dyn FileSystem, file: &Rc<str>) -> Result<()> {
    let chunks = vec![Chunk {
        file: file.clone(),
        start: 0,
        length: fs.open(file)?.len(),
    }];
    job.sample_keys(fs, &[Split::from(chunks)], u64::MAX)?;
    Ok(())
}

fn stop() -> hadoop_io::Error {
    Fault::unreadable("", "the trial has ended").into()
}

type VisitValue = dyn Fn(&[BuiltInWritable]) -> ControlFlow<()>;
type VisitRecord = dyn Fn(&[u8], Position) -> ControlFlow<()>;

struct ValueVisitor {
    mapper: Box<dyn Mapper>,
    visit: Box<VisitValue>,
}

impl Mapper for ValueVisitor {
    fn run(&self, task: &Task, input: &mut MapInput, _: &mut dyn RecordWriter) -> Result<()> {
        self.mapper.run(task, input, &mut &*self)
    }
}

impl RecordWriter for &ValueVisitor {
    fn write(&mut self, _: &dyn Writable, value: &dyn Writable) -> Result<()> {
        (self.visit)(Tuple::fields_of(value))
            .continue_value()
            .ok_or_else(stop)
    }
}

struct RecordVisitor(Box<VisitRecord>);

impl Mapper for RecordVisitor {
    fn run(&self, _: &Task, input: &mut MapInput, _: &mut dyn RecordWriter) -> Result<()> {
        while input.advance()?
            && let ([BuiltInWritable::Text(text)], Some(position)) =
                (Tuple::fields_of(input.value()), input.position())
            && self.0(text, position).is_continue()
        {}
        Ok(())
    }
}
