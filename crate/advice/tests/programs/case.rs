//! One small program in both APIs, with places for a test's code, and the files that it reads.

use inspect::program::ProgramRun;
use java_hadoop::Launch;
use java_lint::{Edit, Pitfall};
use serde_json::Value;

use super::{code, review_over};

const SALES: &str = "fig,3\npear,10\nfig,4\nplum,5\n";
/// The totals of [`SALES`].
pub const TOTALS: &str = "fig 7\npear 10\nplum 5\n";

#[derive(Clone)]
pub struct Case {
    main: &'static str,
    text: String,
    files: Vec<(&'static str, &'static [u8])>,
    launch: Launch,
}

pub fn new_api() -> Case {
    Case::of("Sales", include_str!("Sales.java"))
}

pub fn old_api() -> Case {
    Case::of("OldSales", include_str!("OldSales.java"))
}

pub fn both_apis() -> [Case; 2] {
    [new_api(), old_api()]
}

impl Case {
    fn of(main: &'static str, text: &str) -> Self {
        Self {
            main,
            text: text.into(),
            files: vec![("in/a.csv", SALES.as_bytes())],
            launch: Launch::default(),
        }
    }

    /// Code may say `out.write` in either API.
    #[track_caller]
    pub fn change(&self, old: &str, new: &str) -> Self {
        let in_its_api = |code: &str| match self.main {
            "OldSales" => code.replace("out.write(", "out.collect("),
            _ => code.into(),
        };
        let old = in_its_api(old);
        assert!(self.text.contains(&old), "{old}");
        Self {
            text: self.text.replace(&old, &in_its_api(new)),
            ..self.clone()
        }
    }

    /// Adds a line at one of the program's comments.
    #[track_caller]
    pub fn add(&self, place: &str, code: &str) -> Self {
        self.change(&format!("/*{place}*/"), &format!("{code}\n/*{place}*/"))
    }

    pub fn file(&self, path: &'static str, text: &'static str) -> Self {
        let mut case = self.clone();
        case.files.retain(|(other, _)| *other != path);
        case.files.push((path, text.as_bytes()));
        case
    }

    pub fn input(&self, text: &'static str) -> Self {
        self.file("in/a.csv", text)
    }

    pub fn without_files(&self) -> Self {
        Self {
            files: Vec::new(),
            ..self.clone()
        }
    }

    /// `cluster` is as in a job file.
    pub fn on_cluster(&self, cluster: Value) -> Self {
        let mut case = self.clone();
        case.launch.cluster = Some(serde_json::from_value(cluster).unwrap());
        case
    }

    pub fn review(&self) -> (Vec<Pitfall>, Option<ProgramRun>) {
        review_over(self.main, &self.text, &self.files, self.launch.clone())
    }

    /// Checks that its jobs succeed and get no advice. Returns what the program wrote, with spaces
    /// in place of tabs.
    #[track_caller]
    pub fn is_silent(&self) -> String {
        let (found, run) = self.review();
        assert_eq!(found, [], "{}", self.text);
        let run = run.unwrap();
        let jobs = &run.report.jobs;
        assert!(!jobs.is_empty(), "{:?}", run.report.ending);
        assert!(jobs.iter().all(|job| job.failure.is_none()), "{jobs:?}");
        let files = run.changes.files.iter();
        let written: Vec<u8> = files.flat_map(|(_, file)| file.to_vec()).collect();
        String::from_utf8_lossy(&written).replace('\t', " ")
    }

    /// `line` is a part of the line that the advice must name.
    #[track_caller]
    pub fn warns(&self, mistake: Value, line: &str) -> Drawn {
        self.draws(false, &mistake, line)
    }

    #[track_caller]
    pub fn notes(&self, mistake: Value, line: &str) -> Drawn {
        self.draws(true, &mistake, line)
    }

    #[track_caller]
    fn draws(&self, is_note: bool, expected: &Value, line: &str) -> Drawn {
        let (mut found, _) = self.review();
        let codes = Vec::from_iter(found.iter().map(|found| code(&found.mistake)));
        assert_eq!(
            codes,
            [expected["code"].as_str().unwrap()],
            "{found:?}\n{}",
            self.text
        );
        let pitfall = found.remove(0);
        let mistake = serde_json::to_value(&pitfall.mistake).unwrap();
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(&mistake[name], value, "{name} of {mistake}");
        }
        assert_eq!(pitfall.is_note, is_note);
        let blamed = self.text.lines().nth(pitfall.at.line - 1).unwrap();
        assert!(blamed.contains(line), "{blamed}");
        Drawn {
            case: self.clone(),
            pitfall,
        }
    }
}

pub struct Drawn {
    case: Case,
    pitfall: Pitfall,
}

impl Drawn {
    /// Checks that the fixed program is silent, and returns what it wrote.
    #[track_caller]
    pub fn cured(mut self) -> String {
        let Some(Edit { at, text }) = self.pitfall.fix else {
            panic!("there is no fix: {:?}", self.pitfall.withheld);
        };
        self.case.text.replace_range(at.start..at.end, &text);
        self.case.is_silent()
    }

    #[track_caller]
    pub fn has_no_fix(self) {
        assert_eq!(self.pitfall.fix, None);
    }
}

#[test]
fn both_programs_are_correct() {
    for case in both_apis() {
        assert_eq!(case.is_silent(), TOTALS);
    }
}
