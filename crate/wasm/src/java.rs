//! A Java program. What a check or a run builds is never freed, so a worker that has done many
//! should be replaced.

use std::collections::BTreeMap;
use std::rc::Rc;

use advice::ProgramReview;
use export::ProjectFile;
use inspect::program::{Host, ProgramRun, Release};
use java_compiler::{Diagnostic, Program, Source};
use java_hadoop::{Driver, Launch};
use java_lint::Pitfall;
use java_vm::{Console, Stream};
use js_sys::{Function, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::chain::Chain;
use crate::disk::{Disk, DiskFs};
use crate::held_files::HeldFiles;
use crate::progress::{OnProgress, listener};
use crate::values::{from_js, to_js};
use crate::{Inspection, Workspace, clock, generated};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Takes what a program prints, as it prints it. A piece can end in the middle of a character. */
export type Print = (stream: Stream, bytes: Uint8Array) => void;

export interface Terminal {
  print: Print;
  /** The time since 1970 that the program sees, in place of the real one. */
  now?: () => number;
  /** From standard input, if there is one. Gives how many bytes it read: 0 at the end, or if none have come in time. */
  read?: (into: Uint8Array, maxWaitMillis: number) => number;
}

export interface JavaCheck {
  /** The classes that have a `main`. Those that submit a job come first. */
  drivers: Driver[];
  /** The one that was checked, with all that it names. Without one, every class was. */
  main: string | null;
  diagnostics: Diagnostic[];
  /** How to fix those. */
  pitfalls: Pitfall[];
  /** The program's own classes that could fill each slot. */
  candidates: Partial<Record<Slot, string[]>>;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Terminal")]
    pub type Terminal;

    #[wasm_bindgen(method, getter)]
    fn print(this: &Terminal) -> Function;

    #[wasm_bindgen(method, getter)]
    fn now(this: &Terminal) -> Option<Function>;

    /// Fails if the terminal has no such method.
    #[wasm_bindgen(method, catch)]
    fn read(this: &Terminal, into: &mut [u8], max_wait_millis: f64) -> Result<usize, JsValue>;
}

const SLOT_CLASSES: [(&str, &str); 4] = [
    ("partitioner", "org.apache.hadoop.mapreduce.Partitioner"),
    ("sort", "org.apache.hadoop.io.RawComparator"),
    ("grouping", "org.apache.hadoop.io.RawComparator"),
    ("combiner", "org.apache.hadoop.mapreduce.Reducer"),
];

#[derive(Default, Serialize)]
struct JavaCheck {
    drivers: Vec<Driver>,
    main: Option<String>,
    diagnostics: Vec<Diagnostic>,
    pitfalls: Vec<Pitfall>,
    candidates: BTreeMap<&'static str, Vec<&'static str>>,
}

/// Must come before any other use of Java. What `read` throws goes through the engine, which is
/// then of no more use.
#[wasm_bindgen(js_name = readLibraryWith)]
pub fn read_library_with(
    #[wasm_bindgen(unchecked_param_type = "(path: string) => string")] read: Function,
) {
    java_compiler::read_library_with(Box::new(move |path| {
        let text = read
            .call1(&JsValue::NULL, &path.into())
            .unwrap_or_else(|thrown| wasm_bindgen::throw_val(thrown));
        text.as_string().expect("the packs hold every file")
    }));
}

/// Checks `main` if it is among the drivers, and else the first of them. A syntax error leaves no
/// drivers.
#[wasm_bindgen(js_name = checkJava, unchecked_return_type = "JavaCheck")]
pub fn check_java(
    #[wasm_bindgen(unchecked_param_type = "Source[]")] sources: JsValue,
    main: Option<String>,
) -> Result<JsValue, JsValue> {
    let sources: Vec<Source> = from_js(&sources)?;
    let check = match Program::parse(&sources, java_hadoop::LIBRARY) {
        Ok(program) => check_parsed(program, main),
        Err(diagnostics) => JavaCheck {
            diagnostics,
            ..JavaCheck::default()
        },
    };
    Ok(to_js(&check))
}

fn check_parsed(program: Program, asked: Option<String>) -> JavaCheck {
    let drivers = java_hadoop::drivers(program);
    let asked = drivers
        .iter()
        .find(|driver| Some(&driver.class) == asked.as_ref());
    let main = asked.or(drivers.first()).map(|driver| driver.class.clone());
    let checked = match &main {
        Some(main) => program.check(main),
        None => program.check_all(),
    };
    let (diagnostics, pitfalls) = match checked {
        Ok(_) => (Vec::new(), Vec::new()),
        Err(diagnostics) => (diagnostics, java_lint::pitfalls(program)),
    };
    let candidates = SLOT_CLASSES
        .iter()
        .map(|&(slot, class)| (slot, program.classes_extending(class)))
        .collect();
    JavaCheck {
        drivers,
        main,
        diagnostics,
        pitfalls,
        candidates,
    }
}

/// The Maven project for sources that parse.
#[wasm_bindgen(js_name = javaProject, unchecked_return_type = "Project")]
pub fn java_project(
    #[wasm_bindgen(unchecked_param_type = "Source[]")] sources: JsValue,
    main: &str,
    args: Vec<String>,
) -> Result<JsValue, JsValue> {
    let program = Program::parse(&from_js::<Vec<Source>>(&sources)?, java_hadoop::LIBRARY)
        .map_err(|diagnostics| to_js(&diagnostics))?;
    let classes = program
        .class_files(main)
        .into_iter()
        .map(|Source { name, text }| ProjectFile { path: name, text });
    Ok(to_js(&export::program_project(
        classes.collect(),
        program.choose(main).map_or(main, |class| class.name),
        &args,
    )))
}

/// A program that has ended. Sources that do not compile are thrown as a plain `Diagnostic[]`
/// instead.
#[wasm_bindgen]
pub struct JavaRun {
    run: ProgramRun,
    review: Option<ProgramReview>,
}

/// Runs over a snapshot of the workspace, which stays as it is.
#[wasm_bindgen(js_name = runJava)]
pub fn run_java(
    #[wasm_bindgen(unchecked_param_type = "Source[]")] sources: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Launch")] launch: JsValue,
    workspace: &Workspace,
    #[wasm_bindgen(unchecked_param_type = "Watch")] watch: JsValue,
    terminal: Terminal,
    progress: Option<OnProgress>,
    chain: Option<Chain>,
) -> Result<JavaRun, JsValue> {
    let files = workspace.snapshot();
    run(
        &sources,
        &launch,
        Host {
            files,
            disk: None,
            console: Box::new(HostConsole::new(terminal)),
            watch: from_js(&watch)?,
            on_progress: listener(progress),
            release: chain.map(Release::from),
        },
    )
}

/// Reads from a disk, as it needs to. What it writes and deletes is left for the caller to carry
/// out.
#[wasm_bindgen(js_name = runJavaOnDisk)]
#[allow(clippy::too_many_arguments)]
pub fn run_java_on_disk(
    #[wasm_bindgen(unchecked_param_type = "Source[]")] sources: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Launch")] launch: JsValue,
    disk: Disk,
    #[wasm_bindgen(unchecked_param_type = "DiskPaths")] paths: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Watch")] watch: JsValue,
    terminal: Terminal,
    progress: Option<OnProgress>,
    chain: Option<Chain>,
) -> Result<JavaRun, JsValue> {
    let files = Rc::new(DiskFs::new(disk));
    let disk = Some(java_hadoop::Disk {
        modes: Some(files.clone()),
        ..from_js(&paths)?
    });
    let ran = run(
        &sources,
        &launch,
        Host {
            files: files.clone(),
            disk,
            console: Box::new(HostConsole::new(terminal)),
            watch: from_js(&watch)?,
            on_progress: listener(progress),
            release: chain.map(Release::from),
        },
    );
    // Advice runs the program again, and by then the caller has changed the disk.
    files.close();
    ran
}

fn run(sources: &JsValue, launch: &JsValue, host: Host) -> Result<JavaRun, JsValue> {
    let (sources, program, launch) = prepare(sources, launch)?;
    let (run, review) = ProgramReview::run(sources, program, launch, host);
    Ok(JavaRun {
        run,
        review: Some(review),
    })
}

/// Parses and checks a program for one launch.
pub(crate) fn prepare(
    sources: &JsValue,
    launch: &JsValue,
) -> Result<(Vec<Source>, Program, Launch), JsValue> {
    let launch = Launch {
        compiler: Some(generated::compiler()),
        ..from_js(launch)?
    };
    let sources: Vec<Source> = from_js(sources)?;
    let program = Program::parse(&sources, java_hadoop::LIBRARY)
        .map_err(|diagnostics| to_js(&diagnostics))?;
    program
        .check(&launch.main)
        .map_err(|diagnostics| to_js(&diagnostics))?;
    Ok((sources, program, launch))
}

#[wasm_bindgen]
impl JavaRun {
    #[wasm_bindgen(unchecked_return_type = "ProgramReport")]
    pub fn report(&self) -> JsValue {
        to_js(&self.run.report)
    }

    /// This may run copies of the program, and is answered only once.
    #[wasm_bindgen(unchecked_return_type = "Pitfall[]")]
    pub fn pitfalls(&mut self) -> JsValue {
        to_js(
            &self
                .review
                .take()
                .map(ProgramReview::finish)
                .unwrap_or_default(),
        )
    }

    /// Hands over one of the report's jobs, once. A job that was refused or released has no inspection.
    #[wasm_bindgen(js_name = takeInspection)]
    pub fn take_inspection(&mut self, job: usize) -> Option<Inspection> {
        self.run.inspectors.get_mut(job)?.take().map(Inspection)
    }

    /// What was there before and is gone: files, and folders with all that was in them.
    pub fn removed(&self) -> Vec<String> {
        self.run.changes.removed.clone()
    }

    /// Those that it made.
    pub fn folders(&self) -> Vec<String> {
        self.run.changes.folders.clone()
    }

    /// Every file that it has left, in a job or not, by its path in the workspace.
    pub fn files(&self) -> HeldFiles {
        HeldFiles(self.run.changes.files.clone())
    }

    /// On a disk, the bytes that it added to the ends of files. Those files are not among the
    /// others.
    pub fn appended(&self) -> HeldFiles {
        HeldFiles(self.run.changes.appended.clone())
    }

    /// One of `files`.
    pub fn file(&self, path: &str) -> Option<Vec<u8>> {
        self.run
            .changes
            .files
            .iter()
            .find(|(other, _)| other == path)
            .map(|(_, file)| file.to_vec())
    }
}

pub(crate) struct HostConsole {
    print: Function,
    now: Option<Function>,
    terminal: Terminal,
}

impl HostConsole {
    pub fn new(terminal: Terminal) -> Self {
        Self {
            print: terminal.print(),
            now: terminal.now(),
            terminal,
        }
    }
}

impl Console for HostConsole {
    fn write(&self, stream: Stream, bytes: &[u8]) {
        let stream = JsValue::from(if stream == Stream::Out { "out" } else { "err" });
        // Like Java's own streams, this one keeps its troubles from the program.
        _ = self
            .print
            .call2(&JsValue::NULL, &stream, &Uint8Array::from(bytes));
    }

    fn read(&self, buffer: &mut [u8], max_wait_millis: f64) -> Option<usize> {
        self.terminal.read(buffer, max_wait_millis).ok()
    }

    fn now_millis(&self) -> f64 {
        let given = |now: &Function| now.call0(&JsValue::NULL).ok()?.as_f64();
        self.now
            .as_ref()
            .and_then(given)
            .unwrap_or_else(clock::now_millis)
    }

    fn stopwatch_millis(&self) -> f64 {
        clock::now_millis()
    }
}
