//! Each finding has a job that causes it, a similar correct job that must get no advice, and a fix
//! that must remove it.

mod causes;
mod fixes;
mod input;
mod large;
mod marks;
mod on_cluster;
mod rows;
mod sequence;
mod settings;
mod shuffle;
mod streamed;

use std::rc::Rc;

use hadoop_io::fs::{FileSystem, MemoryFs};
use inspect::{Inspector, Watch};
use picks::JobFile;
use serde_json::{Value, json};
use shufflescope_advice::advise;

/// A job, and the files in its input folder.
#[derive(Clone)]
struct Case {
    job: Value,
    files: MemoryFs,
}

/// Counts the words of `in/a.txt`.
fn words(text: impl AsRef<[u8]>) -> Case {
    let job = json!({
        "version": 1, "inputs": ["in"], "output": "out",
        "mapper": { "kind": "words" }, "reducer": { "kind": "sum" },
    });
    Case {
        job,
        files: MemoryFs::default(),
    }
    .file("a.txt", text)
}

/// Reads the columns of `in/a.txt` in order, as these types of the key and then of the value.
fn table(key: &[&str], value: &[&str], text: impl AsRef<[u8]>) -> Case {
    let fields = |types: &[&str], from: usize| -> Value {
        types
            .iter()
            .zip(from..)
            .map(|(kind, column)| json!({ "column": column, "type": kind }))
            .collect()
    };
    words(text).with(
        "mapper",
        json!({ "kind": "fields", "key": fields(key, 0), "value": fields(value, key.len()) }),
    )
}

fn csv(text: impl AsRef<[u8]>) -> Case {
    table(&["text"], &["int"], text).with("mapper/separator", ",")
}

/// The path and the bytes of each file in a folder and its subfolders.
fn files_under(fs: &dyn FileSystem, folder: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs.list(folder).unwrap() {
        if entry.is_folder {
            files.extend(files_under(fs, &entry.path));
        } else {
            let bytes = fs.open(&entry.path).unwrap().to_vec();
            files.push((entry.path, bytes));
        }
    }
    files
}

impl Case {
    fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let case = self.clone();
        case.files
            .create(&format!("in/{name}"), bytes.as_ref().to_vec().into());
        case
    }

    fn text(&self, bytes: impl AsRef<[u8]>) -> Self {
        self.file("a.txt", bytes)
    }

    /// Sets the part of the job at a path such as `mapper/separator`.
    fn with(&self, path: &str, value: impl Into<Value>) -> Self {
        let mut case = self.clone();
        *path
            .split('/')
            .fold(&mut case.job, |part, name| &mut part[name]) = value.into();
        case
    }

    fn pick(&self, slot: &str, kind: &str) -> Self {
        self.with(slot, json!({ "kind": kind }))
    }

    fn set(&self, property: &str, value: impl Into<Value>) -> Self {
        self.with(&format!("conf/{property}"), value)
    }

    fn reducers(&self, count: u32) -> Self {
        self.set("mapreduce.job.reduces", count)
    }

    fn run(&self, watch: Watch) -> Inspector {
        let job = JobFile::parse(&self.job.to_string()).unwrap();
        Inspector::run(job, Rc::new(self.files.clone()), watch).unwrap()
    }

    /// Also checks what holds for all advice: it leaves the run alone, and does not depend on
    /// watching.
    #[track_caller]
    fn advice(&self) -> Vec<Value> {
        let [watched, unwatched] = [Watch::Records, Watch::Nothing].map(|watch| {
            let run = self.run(watch);
            // A shared reference to a run lets advice change only its file systems.
            let files = || [files_under(&*run.fs, ""), files_under(&run.run.local, "")];
            let before = files();
            let advice = advise(&run);
            assert!(files() == before, "the advice changed the run's files");
            assert!(advice.is_sorted_by(|a, b| a.level <= b.level));
            assert!(advice.iter().all(|one| {
                one.step
                    .is_none_or(|step| (step as usize) < run.lineage.steps.len())
            }));
            Vec::from_iter(advice.iter().map(|one| serde_json::to_value(one).unwrap()))
        });
        let mut without_steps = watched.clone();
        without_steps
            .iter_mut()
            .for_each(|one| one["step"] = Value::Null);
        assert_eq!(without_steps, unwatched);
        watched
    }

    #[track_caller]
    fn is_silent(&self) {
        assert_eq!(self.advice(), [] as [Value; 0]);
    }

    /// Checks that the job gets this finding and no other. Fields that are left out can have any
    /// value.
    #[track_caller]
    fn draws(&self, level: &str, finding: Value) -> Drawn {
        let [advice] = <[Value; 1]>::try_from(self.advice()).unwrap();
        for (name, expected) in finding.as_object().unwrap() {
            assert_eq!(
                &advice["finding"][name], expected,
                "{name} of {}",
                advice["finding"]
            );
        }
        assert_eq!(advice["level"], level);
        Drawn {
            case: self.clone(),
            advice,
        }
    }

    #[track_caller]
    fn warns(&self, finding: Value) -> Drawn {
        self.draws("warning", finding)
    }

    #[track_caller]
    fn notes(&self, finding: Value) -> Drawn {
        self.draws("note", finding)
    }

    #[track_caller]
    fn output(&self) -> String {
        let run = self.run(Watch::Nothing).run;
        assert!(run.succeeded());
        run.outputs
            .iter()
            .map(|(_, file)| String::from_utf8_lossy(&file.to_vec()).replace('\t', " "))
            .collect()
    }
}

struct Drawn {
    case: Case,
    advice: Value,
}

impl Drawn {
    #[track_caller]
    fn at_line(self, number: u64) -> Self {
        assert_eq!(self.advice["line"]["number"], number);
        assert!(self.advice["step"].is_u64());
        self
    }

    /// It came from a sample, and says so.
    #[track_caller]
    fn in_sample(self) -> Self {
        assert_eq!(self.advice["isFromSample"], true);
        assert_eq!(self.advice["step"], Value::Null);
        self
    }

    #[track_caller]
    fn fixed(self) -> Case {
        assert!(self.advice["fix"].is_object(), "there is no fix");
        Case {
            job: self.advice["fix"].clone(),
            ..self.case
        }
    }

    /// Checks that the fixed job succeeds and gets no advice. Returns its output, with spaces in
    /// place of tabs.
    #[track_caller]
    fn cured(self) -> String {
        let fixed = self.fixed();
        fixed.is_silent();
        fixed.output()
    }

    #[track_caller]
    fn has_no_fix(self) {
        assert_eq!(self.advice["fix"], Value::Null);
    }
}
