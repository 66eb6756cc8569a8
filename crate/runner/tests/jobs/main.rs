//! Whole jobs, with parts written for the purpose. The recorded jobs compare bytes with Hadoop's;
//! these tests check what must hold whatever the settings.

mod faults;
mod lines;
mod progress;
mod quotas;
mod records;
mod scheduler;

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

use hadoop_io::conf::{Configuration, Property};
use hadoop_io::fs::{FileSystem, MemoryFs};
use hadoop_io::writable::{Comparator, DataOutput, Serializable, Writable};
use hadoop_io::{Error, Result};
use proptest::test_runner::{Config, RngSeed};
use shuffle::merge::MapOutput;
use shuffle::partition::HashPartitioner;
use shuffle::read::TextInputFormat;
use shuffle::settings::Settings;
use shuffle::split::Split;
use shuffle::task::Task;
use shuffle::write::{RecordWriter, TextOutputFormat};
use shufflescope_runner::job::{Groups, Job, MapInput, Mapper, Reducer};
use shufflescope_runner::{
    FrontEnd, JobObserver, MapResources, Outcome, Progress, Run, Worker, run_in_turn,
};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override these, for a longer search.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Text that serializes as itself, so that a record can have any size from 0.
#[derive(Debug, Clone)]
struct Raw {
    text: String,
    bytes_per_write: usize,
}

impl Raw {
    fn of(bytes: &[u8]) -> Self {
        Self {
            text: String::from_utf8(bytes.into()).unwrap(),
            bytes_per_write: usize::MAX,
        }
    }
}

impl Serializable for Raw {
    fn write(&self, out: &mut dyn DataOutput) -> Result<()> {
        self.text
            .as_bytes()
            .chunks(self.bytes_per_write)
            .try_for_each(|piece| out.write(piece))
    }
}

impl Writable for Raw {
    fn hash_code(&self) -> Result<i32> {
        Ok(self.text.bytes().map(i32::from).sum())
    }

    fn print(&self, out: &mut Vec<u8>) -> Result<()> {
        out.write(self.text.as_bytes())
    }
}

struct ByteOrder;

impl Comparator for ByteOrder {
    fn compare(&self, a: &[u8], b: &[u8]) -> Result<Ordering> {
        Ok(a.cmp(b))
    }
}

struct EachLine<F>(F);

impl<F: Fn(&MapInput, &mut dyn RecordWriter) -> Result<()>> Mapper for EachLine<F> {
    fn run(&self, _: &Task, input: &mut MapInput, output: &mut dyn RecordWriter) -> Result<()> {
        while input.advance()? {
            self.0(input, output)?;
        }
        Ok(())
    }
}

fn mapper(
    map: impl Fn(&MapInput, &mut dyn RecordWriter) -> Result<()> + 'static,
) -> Box<dyn Mapper> {
    Box::new(EachLine(map))
}

struct Identity;

impl Reducer for Identity {
    fn run(&self, _: &Task, input: &mut Groups, output: &mut dyn RecordWriter) -> Result<()> {
        while input.next_key()? {
            while input.next_value()? {
                output.write(&Raw::of(input.key()), &Raw::of(input.value()))?;
            }
        }
        Ok(())
    }
}

fn settings(properties: &[(Property, impl ToString)]) -> Result<Settings> {
    let mut conf = Configuration::default();
    properties
        .iter()
        .for_each(|(property, value)| conf.set(property.name, &value.to_string()));
    Settings::read(&conf)
}

/// Sorts the lines of `in` into `out`.
fn job(properties: &[(Property, impl ToString)]) -> Job {
    Job {
        settings: settings(properties).unwrap(),
        inputs: vec!["in".into()],
        output: "out".into(),
        input_format: Box::new(TextInputFormat::Plain),
        mapper: mapper(|input, output| {
            output.write(
                &Raw::of(input.value().to_java_string()?.as_bytes()),
                &Raw::of(b""),
            )
        }),
        partitioner: Box::new(HashPartitioner),
        sort: Rc::new(ByteOrder),
        grouping: Rc::new(ByteOrder),
        combiner: None,
        combiner_grouping: None,
        reducer: Box::new(Identity),
        output_format: Box::new(TextOutputFormat),
    }
}

fn files(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> MemoryFs {
    let fs = MemoryFs::default();
    files
        .iter()
        .for_each(|(path, bytes)| fs.create(path.as_ref(), bytes.as_ref().to_vec().into()));
    fs
}

/// Describes an error of the job's own by its message.
struct TestJob<'a>(&'a Job);

impl FrontEnd for TestJob<'_> {
    type Thrown = String;

    fn run_map(&self, task: &Task, split: &Split, resources: MapResources) -> Result<()> {
        self.0.run_map(task, split, resources)
    }

    fn run_reduce(&self, task: &Task, maps: &[MapOutput]) -> Result<()> {
        self.0.run_reduce(task, maps)
    }

    fn describe(&self, thrown: Box<dyn std::error::Error>) -> String {
        thrown.to_string()
    }

    fn diagnostics(&self, thrown: &String) -> String {
        thrown.clone()
    }
}

impl TestJob<'_> {
    fn worker<'a>(
        &'a self,
        fs: &'a MemoryFs,
        observer: Option<&'a dyn JobObserver>,
    ) -> Worker<'a, Self> {
        Worker {
            front_end: self,
            settings: &self.0.settings,
            fs,
            observer,
        }
    }
}

fn run(job: &Job, fs: &MemoryFs) -> Result<Outcome<String>> {
    run_watched(job, fs, None, &|_| {})
}

fn run_watched(
    job: &Job,
    fs: &MemoryFs,
    observer: Option<&dyn JobObserver>,
    on_progress: &dyn Fn(Progress),
) -> Result<Outcome<String>> {
    let mut outcome = run_in_turn(
        job.submit(fs)?,
        &TestJob(job).worker(fs, observer),
        on_progress,
    );
    outcome.run.commit();
    Ok(outcome)
}

fn every_file(run: &Run) -> Vec<(String, Vec<u8>)> {
    let local = run.tasks().flat_map(|task| task.log.files());
    let local = local.map(|file| (file.path.to_string(), run.local.open(&file.path).unwrap()));
    local
        .chain(run.outputs.clone())
        .map(|(name, file)| (name, file.to_vec()))
        .collect()
}
