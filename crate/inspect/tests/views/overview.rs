//! The four columns of the overview, and searching any list.

use serde_json::json;
use shufflescope_inspect::{Column, Followed, Inspector, Listing, Watch};

use crate::{Case, REDUCES, RING_BYTES, listings, row, rows, steps, text};

fn column(column: Column) -> Listing {
    Listing::Overview { column }
}

fn word_count(reducers: u32, input: &str) -> Inspector {
    let job =
        json!({ "reducer": { "kind": "sum" }, "conf": { REDUCES: reducers, RING_BYTES: 320 } });
    Case::new(job, &[("in/a", input)]).run(Watch::Records)
}

fn texts(run: &mut Inspector, listing: &Listing) -> Vec<String> {
    rows(run, listing).iter().map(text).collect()
}

pub fn search(run: &mut Inspector, listing: &Listing, needle: &str) -> Vec<String> {
    let (mut found, mut from) = (Vec::new(), Some(0));
    while let Some(start) = from {
        let piece = run.search(listing, needle, start).unwrap();
        found.extend(piece.rows);
        from = piece.next;
    }
    run.rows_at(listing, &found)
        .unwrap()
        .rows
        .iter()
        .map(text)
        .collect()
}

#[test]
fn it_is_the_picture_of_a_textbook() {
    let run = &mut word_count(1, "the sea\nthe hill\n");
    assert_eq!(
        texts(run, &column(Column::Input)),
        ["the sea\n", "the hill\n"]
    );
    assert_eq!(
        texts(run, &column(Column::Map)),
        ["the=1", "sea=1", "the=1", "hill=1"]
    );
    assert_eq!(
        texts(run, &column(Column::Shuffle)),
        [
            r#"hill ["1"] of 1"#,
            r#"sea ["1"] of 1"#,
            r#"the ["1", "1"] of 2"#
        ]
    );
    assert_eq!(
        texts(run, &column(Column::Output)),
        [
            r#"Output { file: "part-r-00000" }"#,
            "hill\t1\n",
            "sea\t1\n",
            "the\t2\n"
        ]
    );
}

#[test]
fn any_page_of_it_is_a_slice_of_the_whole_and_every_step_finds_its_row() {
    let run = &mut word_count(3, "a b c d e f g\nh a b\n\na a\n");
    for listing in [Column::Input, Column::Map, Column::Shuffle, Column::Output].map(column) {
        let whole = texts(run, &listing);
        for start in 0..whole.len() {
            let page = run.page(&listing, start..start + 3).unwrap();
            assert_eq!(page.total, whole.len());
            let shown: Vec<_> = page.rows.iter().map(text).collect();
            assert_eq!(shown, whole[start..whole.len().min(start + 3)]);
        }
    }
    let mut placed = 0;
    for step in steps(run) {
        if let Some((listing, number)) = run.moment(step).unwrap().unwrap().overview {
            run.follow(Some(Followed::Record(step))).unwrap();
            assert!(row(run, &listing, number).lit, "step {step}");
            placed += 1;
        }
    }
    // The lines, the pairs, the same pairs as values, and the words.
    assert_eq!(placed, 4 + 12 + 12 + 8);
}

#[test]
fn a_group_or_a_key_is_followed_with_all_its_pairs() {
    let run = &mut word_count(1, "the sea\na hill\nthe end\n");
    let lit = |run: &mut Inspector, of| -> Vec<_> {
        let all = rows(run, &column(of));
        all.iter().filter(|row| row.lit).map(text).collect()
    };
    let group = rows(run, &column(Column::Shuffle))
        .pop()
        .unwrap()
        .step
        .unwrap();
    for followed in [Followed::Group(group), Followed::Key("the".into())] {
        run.follow(Some(followed)).unwrap().unwrap();
        assert_eq!(lit(run, Column::Input), ["the sea\n", "the end\n"]);
        assert_eq!(lit(run, Column::Map), ["the=1", "the=1"]);
        assert_eq!(lit(run, Column::Output), ["the\t2\n"]);
    }
    assert!(
        run.follow(Some(Followed::Key("th".into())))
            .unwrap()
            .is_none()
    );

    let line = row(run, &column(Column::Input), 1).step.unwrap();
    let keys: Vec<_> = run
        .pairs_of_line(line)
        .into_iter()
        .map(|(_, pair)| pair.key)
        .collect();
    assert_eq!(keys, [["a"], ["hill"]]);
}

#[test]
fn every_list_is_searched_to_its_end() {
    let long_line = format!("{} needle\n", "x".repeat(5000));
    let hay: String = (0..20_000).map(|number| format!("w{number}\n")).collect();
    let job = json!({ "combiner": { "kind": "sum" }, "reducer": { "kind": "sum" } });
    let run = &mut Case::new(job, &[("in/a", hay + &long_line)]).run(Watch::Records);
    let mut searched = 0;
    for listing in listings(run) {
        let all = texts(run, &listing);
        if !all.is_empty() {
            let expected: Vec<_> = all.into_iter().filter(|it| it.contains("w1999")).collect();
            assert!(expected.len() >= 11, "{listing:?}");
            assert_eq!(search(run, &listing, "W1999"), expected, "{listing:?}");
            searched += 1;
        }
    }
    assert!(searched >= 6);
    assert_eq!(search(run, &column(Column::Input), "needle").len(), 1);
    assert_eq!(
        search(run, &column(Column::Output), "w19999 1")[1..],
        ["w19999\t1\n"]
    );
}

#[test]
fn a_group_is_searched_past_the_values_that_it_shows() {
    let input: String = (100..160).map(|value| format!("k v{value}\n")).collect();
    let job = json!({ "mapper": { "kind": "fields", "key": [{ "column": 0 }], "value": [{ "column": 1 }] } });
    let run = &mut Case::new(job, &[("in/a", &input)]).run(Watch::Records);
    for value in ["v100", "v130", "v159"] {
        assert_eq!(search(run, &column(Column::Shuffle), value).len(), 1);
    }
    assert!(search(run, &column(Column::Shuffle), "v160").is_empty());
}

#[test]
fn the_player_skips_from_phase_to_phase() {
    let run = &mut word_count(1, "a b c d e f g h i j k l m n o p\n");
    let mut starts = Vec::new();
    let mut step = 0;
    while let Some(moment) = run.moment(step).unwrap() {
        starts.push(json!(moment.action)["kind"].as_str().unwrap().to_owned());
        step = run.next_phase(step);
    }
    assert_eq!(
        starts,
        ["read", "sort", "emit", "sort", "store", "fetch", "take"]
    );
}
