//! What a call prints stands under that call.

use hadoop_io::fs::MemoryFs;
use java_compiler::Source;
use serde_json::json;
use shufflescope_inspect::{Inspector, Listing, RowContent, Watch};

use crate::java::launch;
use crate::overview::search;
use crate::{Case, row, rows, steps, text};

pub const MARKS: &str = include_str!("Marks.java");
pub const INPUT: &str = "mei 7\nalone\nada 5\nmei 9\n";

pub fn sources(text: &str) -> [Source; 1] {
    let (name, text) = ("Marks.java".into(), text.into());
    [Source { name, text }]
}

pub fn files(input: &str) -> MemoryFs {
    Case::new(json!({}), &[("in/a", input)]).fs()
}

pub fn marks(args: &[&str], watch: Watch) -> Inspector {
    let args = args.iter().map(|arg| arg.to_string()).collect();
    let mut run = launch(&sources(MARKS), args, files(INPUT), watch);
    run.inspectors.remove(0).unwrap()
}

/// The rows of each call, joined.
fn calls(job: &mut Inspector, listing: &Listing) -> Vec<String> {
    let closes = |row: &crate::Row| match row.content {
        RowContent::Emitted { closes, .. }
        | RowContent::InCall { closes, .. }
        | RowContent::Printed { closes, .. } => closes,
        _ => true,
    };
    let all = rows(job, listing);
    let join = |call: &[_]| call.iter().map(text).collect::<Vec<_>>().join(" | ");
    all.split_inclusive(closes).map(join).collect()
}

#[test]
fn each_line_is_with_its_call() {
    let job = &mut marks(&["combine"], Watch::Records);
    assert_eq!(
        calls(job, &Listing::Pairs { map: 0 }),
        [
            "printed cells: 2 | mei=7",
            "printed cells: 1",
            "printed cells: 2 | ada=5",
            "printed cells: 2 | mei=9",
            "printed read 4",
        ]
    );
    let file = job.run.maps[0].log.spills[0].file.path.to_string();
    let combined = calls(job, &Listing::Combines { file });
    assert_eq!(combined[0], "ada=5 | printed ada has 1 | ada=5");
    assert!(combined[1].ends_with("printed mei has 2 | mei=9"));
    assert_eq!(
        calls(job, &Listing::Groups { reducer: 0 }),
        [
            r#"ada ["5"] of 1"#,
            "printed ada has 1",
            r#"mei ["9"] of 1"#,
            "printed mei has 1"
        ]
    );
    assert_eq!(
        search(job, &Listing::Reduces { reducer: 0 }, "has").len(),
        2
    );

    for step in steps(job) {
        if let Some((listing, number)) = job.moment(step).unwrap().unwrap().place {
            assert_eq!(row(job, &listing, number).step, Some(step));
        }
    }
}

#[test]
fn a_traced_key_keeps_what_its_own_calls_printed() {
    let job = &mut marks(&[], Watch::Key("ada".into()));
    assert_eq!(
        calls(job, &Listing::Pairs { map: 0 }),
        ["printed cells: 2 | ada=5"]
    );
    assert_eq!(
        calls(job, &Listing::Reduces { reducer: 0 }),
        ["ada=5 | printed ada has 1 | ada=5"]
    );
}
