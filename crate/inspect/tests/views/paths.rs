//! Small runs, with every expected row written out.

use serde_json::{Value, json};
use shufflescope_inspect::{Followed, Inspector, Listing, RowContent, Watch};

use crate::invariants::moment_points_at_its_row;
use crate::{Case, REDUCES, RING_BYTES, SPLIT_MAX, listings, row, rows, steps, text};

fn run(job: Value, input: &str) -> Inspector {
    Case::new(job, &[("in/a", input)]).run(Watch::Records)
}

fn input() -> Listing {
    Listing::Input {
        file: "in/a".into(),
    }
}

fn output(file: &str) -> Listing {
    Listing::Output { file: file.into() }
}

/// Follows a row, and returns each list that lights up, with its lit rows and their numbers.
fn path(run: &mut Inspector, listing: &Listing, number: usize) -> Vec<String> {
    let step = row(run, listing, number).step;
    run.follow(step.map(Followed::Record)).unwrap().unwrap();
    let mut path = Vec::new();
    for listing in listings(run) {
        let rows = rows(run, &listing);
        let lit = rows.iter().enumerate().filter(|(_, row)| row.lit);
        let lit: Vec<_> = lit
            .map(|(number, row)| format!("{number}:{}", text(row).trim_end()))
            .collect();
        let name = match listing {
            Listing::Input { file } | Listing::Records { file } | Listing::Output { file } => file,
            Listing::Pairs { map } => format!("map {map}"),
            Listing::Combines { file } => format!("combining {file}"),
            Listing::Reduces { reducer } => format!("reducer {reducer}"),
            Listing::Groups { .. } | Listing::Overview { .. } => unreachable!("not listed"),
        };
        path.extend((!lit.is_empty()).then(|| format!("{name} | {}", lit.join(" | "))));
    }
    path
}

/// `b` hashes to 129 and so to reducer 1, and `a` and `c` go to reducer 0. The two lines are read
/// by two maps.
fn word_count() -> Inspector {
    let sum = json!({ "kind": "sum" });
    run(
        json!({ "conf": { REDUCES: 2, SPLIT_MAX: 5 }, "combiner": sum, "reducer": sum }),
        "a b a\nc a\n",
    )
}

#[test]
fn a_pair_lights_its_line_and_all_that_it_went_into() {
    assert_eq!(
        path(&mut word_count(), &Listing::Pairs { map: 0 }, 0),
        [
            "in/a | 0:a b a",
            "map 0 | 0:a=1",
            // A small sort leaves equal keys newest first.
            "combining m_000000/spill0.out | 1:a=1 | 2:a=2",
            "m_000000/spill0.out | 0:a=2",
            "m_000000/file.out | 0:a=2",
            "r_000000/map_0.out.merged | 0:a=2",
            "reducer 0 | 0:a=2 | 2:a=3",
            "part-r-00000 | 0:a\t3",
        ]
    );
}

#[test]
fn an_output_line_lights_all_that_it_came_from() {
    assert_eq!(
        path(&mut word_count(), &output("part-r-00000"), 0),
        [
            "in/a | 0:a b a | 1:c a",
            "map 0 | 0:a=1 | 2:a=1",
            "combining m_000000/spill0.out | 0:a=1 | 1:a=1 | 2:a=2",
            "m_000000/spill0.out | 0:a=2",
            "m_000000/file.out | 0:a=2",
            "map 1 | 1:a=1",
            "combining m_000001/spill0.out | 0:a=1 | 1:a=1",
            "m_000001/spill0.out | 0:a=1",
            "m_000001/file.out | 0:a=1",
            "r_000000/map_0.out.merged | 0:a=2 | 1:a=1",
            "reducer 0 | 0:a=2 | 1:a=1 | 2:a=3",
            "part-r-00000 | 0:a\t3",
        ]
    );
}

#[test]
fn a_trail_names_each_file_once() {
    let mut run = word_count();
    let step = row(&mut run, &input(), 0).step;
    assert_eq!(
        run.follow(step.map(Followed::Record))
            .unwrap()
            .unwrap()
            .files,
        [
            "in/a",
            "m_000000/spill0.out",
            "m_000000/file.out",
            "r_000000/map_0.out.merged",
            "r_000001/map_1.out.merged",
            "part-r-00000",
            "part-r-00001",
        ]
    );
}

#[test]
fn the_identity_reducer_keeps_equal_keys_apart() {
    assert_eq!(
        path(&mut run(json!({}), "a\na\n"), &output("part-r-00000"), 1),
        [
            "in/a | 0:a",
            "map 0 | 0:a=1",
            "m_000000/spill0.out | 1:a=1",
            "m_000000/file.out | 1:a=1",
            "r_000000/map_0.out.merged | 1:a=1",
            "reducer 0 | 2:a=1 | 3:a=1",
            "part-r-00000 | 1:a\t1",
        ]
    );
}

#[test]
fn a_skipped_value_reaches_no_output() {
    let path = path(
        &mut run(json!({ "reducer": { "kind": "first" } }), "a\na\n"),
        &input(),
        0,
    );
    assert_eq!(path.last().unwrap(), "reducer 0 | 2:a=1");
}

#[test]
fn an_oversized_record_passes_by_the_combiner() {
    let long = "x".repeat(50);
    let job = json!({ "conf": { RING_BYTES: 64 }, "combiner": { "kind": "sum" } });
    let path = path(
        &mut run(job, &format!("a {long}\n")),
        &Listing::Pairs { map: 0 },
        1,
    );
    assert_eq!(
        path.iter()
            .map(|stop| stop.replace(&long, "X"))
            .collect::<Vec<_>>(),
        [
            "in/a | 0:a X",
            "map 0 | 1:X=1",
            "m_000000/spill1.out | 0:X=1",
            "m_000000/file.out | 1:X=1",
            "r_000000/map_0.out.merged | 1:X=1",
            "reducer 0 | 2:X=1 | 3:X=1",
            "part-r-00000 | 1:X\t1",
        ]
    );
}

#[test]
fn without_reducers_a_line_leads_straight_to_the_output() {
    assert_eq!(
        path(
            &mut run(json!({ "conf": { REDUCES: 0 } }), "a\nc b\n"),
            &input(),
            1
        ),
        [
            "in/a | 1:c b",
            "map 0 | 1:c=1 | 2:b=1",
            "part-m-00000 | 1:c\t1 | 2:b\t1"
        ]
    );
}

#[test]
fn records_that_share_an_output_line_each_light_it() {
    let format = json!({ "kind": "named-files", "rules": [], "default": "all", "terminator": ";" });
    let mut run = run(
        json!({ "conf": { REDUCES: 0 }, "outputFormat": format }),
        "a\nb\n",
    );
    assert_eq!(
        path(&mut run, &input(), 1),
        ["in/a | 1:b", "map 0 | 1:b=1", "all-m-00000 | 0:a\t1;b\t1;"]
    );
    steps(&run).for_each(|step| moment_points_at_its_row(&mut run, step));
}

#[test]
fn a_record_that_prints_no_bytes_is_on_no_line() {
    let format = json!({ "kind": "named-files", "rules": [], "default": "all", "terminator": "" });
    let mut run = run(
        json!({ "mapper": { "kind": "lines" }, "outputFormat": format }),
        "\n",
    );
    let last = run.moment(steps(&run).end - 1).unwrap().unwrap();
    assert_eq!(last.place, Some((Listing::Reduces { reducer: 0 }, 1)));
}

#[test]
fn a_list_that_does_not_exist_is_empty() {
    let mut run = word_count();
    for file in [
        "",
        "in",
        "gone",
        "gone.lz4",
        "m_000009/spill0.out",
        "m_000000/file.out.index",
    ]
    .map(String::from)
    {
        for listing in [
            Listing::Input { file: file.clone() },
            Listing::Records { file: file.clone() },
            Listing::Combines { file: file.clone() },
            Listing::Output { file },
            Listing::Pairs { map: 2 },
            Listing::Reduces { reducer: 2 },
        ] {
            assert_eq!(run.page(&listing, 0..10).unwrap().total, 0, "{listing:?}");
        }
    }
    assert!(run.ring(2, None).is_none());
    assert!(
        run.follow(Some(Followed::Record(u32::MAX)))
            .unwrap()
            .is_none()
    );
    assert!(run.why_partition(u32::MAX).unwrap().is_none());
}

#[test]
fn a_line_is_in_pieces_by_split() {
    let mut run = word_count();
    let RowContent::Line {
        pieces, readers, ..
    } = row(&mut run, &input(), 0).content
    else {
        panic!()
    };
    let expected = json!([
        { "text": "a b a", "split": 0, "cut": false },
        { "text": "\n", "split": 1, "cut": true },
    ]);
    assert_eq!((json!(pieces), readers), (expected, vec![0]));
}

#[test]
fn a_long_line_is_cut_short_once() {
    for split in [400, 1500, 9000] {
        let mut run = run(json!({ "conf": { SPLIT_MAX: split } }), &"é".repeat(2000));
        assert_eq!(
            text(&row(&mut run, &input(), 0)),
            "é".repeat(500) + "…",
            "splits of {split}"
        );
    }
}

#[test]
fn a_key_that_the_combiner_made_up_has_no_reason_for_its_partition() {
    let mapper = json!({ "kind": "fields", "key": [{ "column": 0 }], "value": [{ "column": 1 }] });
    let combiner = json!({ "kind": "identity", "swap": true });
    let mut run = run(
        json!({ "conf": { REDUCES: 2 }, "mapper": mapper, "combiner": combiner }),
        "a b\n",
    );
    let emitted = row(&mut run, &Listing::Pairs { map: 0 }, 0).step.unwrap();
    let combined = row(
        &mut run,
        &Listing::Records {
            file: "m_000000/spill0.out".into(),
        },
        0,
    )
    .step
    .unwrap();

    let reason = json!({
        "kind": "hash",
        "of": "textBytes",
        "seed": 1,
        "terms": [97],
        "hash": 128,
        "masked": 128,
    });
    assert_eq!(json!(run.why_partition(emitted).unwrap()), reason);
    assert_eq!(run.why_partition(combined).unwrap(), None);
}
