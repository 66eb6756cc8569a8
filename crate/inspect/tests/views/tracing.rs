//! Recording one key of a run.

use proptest::prelude::*;
use serde_json::json;
use shufflescope_inspect::lineage::{MAX_PAIRS, MAX_TRACED};
use shufflescope_inspect::{Column, Followed, Inspector, Listing, RowContent, Watch};

use crate::{Case, FACTOR, REDUCES, RING_BYTES, SPLIT_MAX, listings, rows, steps, text};

/// The highlighted rows of every list.
fn path_of(run: &mut Inspector, key: &str) -> Vec<(Listing, String)> {
    run.follow(Some(Followed::Key(key.into()))).unwrap();
    let mut path = Vec::new();
    for listing in listings(run) {
        let lit = rows(run, &listing).into_iter().filter(|row| row.lit);
        path.extend(lit.map(|row| (listing.clone(), format!("{:?}", row.content))));
    }
    // A row's bracket depends on which of its neighbors were recorded.
    let unbracketed = |text: String| text.replace("closes: true", "closes: false");
    path.into_iter()
        .map(|(listing, text)| (listing, unbracketed(text)))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_key_has_the_same_path_as_in_a_whole_recording(
        input in "([a-d]( [a-d]){0,5}\n){1,25}",
        reducers in 0..4u32,
        combiner in prop::sample::select(vec!["none", "sum"]),
        reducer in prop::sample::select(vec!["identity", "sum", "first"]),
        format in prop::sample::select(vec!["text", "sequence-file"]),
    ) {
        let job = json!({
            "combiner": { "kind": combiner },
            "reducer": { "kind": reducer },
            "outputFormat": { "kind": format },
            "conf": { REDUCES: reducers, RING_BYTES: 320, SPLIT_MAX: 70, FACTOR: 2 },
        });
        let case = Case::new(job, &[("in/a", input)]);
        let (whole, traced) = (&mut case.run(Watch::Records), &mut case.run(Watch::Key("b".into())));
        prop_assert_eq!(path_of(traced, "b"), path_of(whole, "b"));
        for step in steps(traced) {
            let moment = traced.moment(step).unwrap().unwrap();
            if let Some((listing, number)) = moment.place {
                prop_assert_eq!(crate::row(traced, &listing, number).step, Some(step));
            }
        }
    }
}

#[test]
fn a_key_is_traced_to_its_end_however_late_or_frequent_it_is() {
    let lines = MAX_PAIRS + 1;
    let input = "the\n".repeat(lines) + "last the\n";
    let case = Case::new(json!({ "reducer": { "kind": "sum" } }), &[("in/a", input)]);
    let groups = Listing::Overview {
        column: Column::Shuffle,
    };
    assert!(rows(&mut case.run(Watch::Records), &groups).is_empty());

    let last = &mut case.run(Watch::Key("last".into()));
    let path: Vec<_> = path_of(last, "last")
        .into_iter()
        .map(|(listing, _)| listing)
        .collect();
    assert!(matches!(
        path[..],
        [Listing::Input { .. }, .., Listing::Output { .. }]
    ));
    assert_eq!(text(&rows(last, &groups)[0]), r#"last ["1"] of 1"#);

    let frequent = &mut case.run(Watch::Key("the".into()));
    let traced = frequent.summary().unwrap().traced.unwrap();
    assert_eq!(
        (traced.pairs, traced.recorded),
        (lines as u64 + 1, MAX_TRACED)
    );
    let group = rows(frequent, &groups).remove(0).content;
    assert!(matches!(group, RowContent::Group { values, .. } if values == traced.pairs));
    let written = rows(frequent, &Listing::Reduces { reducer: 0 })
        .pop()
        .unwrap();
    assert_eq!(text(&written), format!("the={}", lines + 1));
}
