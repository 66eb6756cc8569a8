//! A long chain releases its early jobs, and a job that runs again can be recognized.

use std::cell::RefCell;
use std::rc::Rc;

use hadoop_io::fs::{FileSystem, MemoryFs, held_bytes};
use java_compiler::{Program, Source};
use java_hadoop::{Ending, Launch};
use java_vm::{Console, Stream};
use shufflescope_inspect::Watch;
use shufflescope_inspect::program::{Host, ProgramRun, Release};

const JOBS: usize = 8;
const INPUT_BYTES: usize = 200_000;

/// Each job sorts the output of the one before it, which is then deleted. The driver keeps every
/// `Job`, and the third job writes the time.
const CHAIN: &str = r#"
import java.util.*;
import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;
public class Main {
  public static void main(String[] args) throws Exception {
    List<Job> jobs = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      Configuration conf = new Configuration();
      if (i == 2) conf.set(TextOutputFormat.SEPARATOR, "\t" + System.currentTimeMillis());
      Job job = Job.getInstance(conf);
      jobs.add(job);
      job.setInputFormatClass(KeyValueTextInputFormat.class);
      job.setOutputKeyClass(Text.class);
      FileInputFormat.addInputPath(job, new Path("step" + i));
      FileOutputFormat.setOutputPath(job, new Path("step" + (i + 1)));
      if (!job.waitForCompletion(false)) System.exit(1);
      FileSystem.get(conf).delete(new Path("step" + i), true);
    }
  }
}"#;

struct Clock(f64);

impl Console for Clock {
    fn write(&self, _: Stream, _: &[u8]) {}

    fn now_millis(&self) -> f64 {
        self.0
    }
}

fn run(clock: Clock, last_job: Option<usize>, release: Option<Release>) -> ProgramRun {
    let source = Source {
        name: "Main.java".into(),
        text: CHAIN.into(),
    };
    let program = Program::parse(&[source], java_hadoop::LIBRARY).unwrap();
    program.check("Main").unwrap();
    let files = MemoryFs::default();
    let line = |key| format!("{key}\t{}\n", "x".repeat(INPUT_BYTES / 10 - 3));
    let input: String = (0..10).map(line).collect();
    files.create("step0/a", input.into_bytes().into());
    let launch = Launch {
        main: "Main".into(),
        last_job,
        ..Launch::default()
    };
    let host = Host {
        files: Rc::new(files),
        disk: None,
        console: Box::new(clock),
        watch: Watch::Records,
        on_progress: Box::new(|_| {}),
        release,
    };
    let run = ProgramRun::of(program, launch, host);
    assert_eq!(run.report.ending, Ending::Exit { status: 0 });
    run
}

struct Released {
    job: usize,
    fingerprint: u64,
    /// The size of all files once the job was gone.
    held_bytes: u64,
}

fn run_releasing(kept_bytes: usize, spared: Option<usize>) -> (ProgramRun, Vec<Released>) {
    let released = Rc::new(RefCell::new(Vec::new()));
    let all = released.clone();
    let release = Release {
        kept_bytes: kept_bytes as u64,
        spared,
        receive: Box::new(move |job, inspector| {
            let fingerprint = inspector.fingerprint().unwrap();
            drop(inspector);
            all.borrow_mut().push(Released {
                job,
                fingerprint,
                held_bytes: held_bytes(),
            });
        }),
    };
    (run(Clock(1e3), None, Some(release)), released.take())
}

fn kept(run: &ProgramRun) -> Vec<usize> {
    let jobs = 0..run.inspectors.len();
    jobs.filter(|&job| run.inspectors[job].is_some()).collect()
}

#[test]
fn memory_stays_flat() {
    let (run, released) = run_releasing(0, None);
    assert_eq!((run.report.jobs.len(), kept(&run)), (JOBS, vec![JOBS - 1]));
    assert_eq!(released.len(), JOBS - 1);
    // What is left is the given input, and the input of the job that is starting.
    for Released {
        job, held_bytes, ..
    } in released
    {
        assert!(
            held_bytes < INPUT_BYTES as u64 * 5 / 2,
            "{held_bytes} after job {job}"
        );
    }
}

#[test]
fn the_oldest_jobs_go_first_except_for_the_spared_one() {
    let (run, released) = run_releasing(15 * INPUT_BYTES, Some(1));
    let released: Vec<_> = released.iter().map(|released| released.job).collect();
    assert!(
        released.starts_with(&[0, 2]) && released.is_sorted(),
        "{released:?}"
    );
    let kept = kept(&run);
    assert!(
        kept[0] == 1 && kept.ends_with(&[JOBS - 2, JOBS - 1]),
        "{kept:?}"
    );
}

#[test]
fn a_job_that_runs_again_has_its_fingerprint_only_if_it_does_the_same() {
    let (_, released) = run_releasing(0, None);
    let matches = |clock| -> Vec<bool> {
        let again = run(clock, Some(3), None).inspectors.into_iter().flatten();
        let jobs = again.zip(&released);
        jobs.map(|(job, first)| job.fingerprint().unwrap() == first.fingerprint)
            .collect()
    };
    assert_eq!(matches(Clock(1e3)), [true; 4]);
    // A time with as many digits changes no counter.
    assert_eq!(matches(Clock(2e3)), [true, true, false, false]);
}
