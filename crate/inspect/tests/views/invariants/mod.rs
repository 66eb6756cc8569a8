//! What must be true of the views of any run. Each view is checked against the engine's own files
//! and figures.

mod ring;
mod steps;
mod totals;

use std::io::Read;

use flate2::read::GzDecoder;
use hadoop_io::codec::bzip2::BlockIndex;
use hadoop_io::fs::FileSystem;
use hadoop_io::lines::LineReader;
use shuffle::task::Counter;
use shufflescope_inspect::{CallPart, Inspector, Listing, Row, RowContent, Watch};

use self::ring::{rings_hold_the_unspilled_pairs, rings_match_the_engine};
pub use self::steps::moment_points_at_its_row;
use self::steps::{paths_are_mutual, reason_gives_the_partition};
pub use self::totals::{flow_is_conserved, terms_add_up};
use crate::{Case, listings, pair, rows, steps, text};

pub fn check(case: &Case) {
    let run = &mut case.run(Watch::Records);
    assert!(!run.lineage.truncated);
    watching_changes_nothing(case, run);
    for listing in listings(run) {
        let rows = pages_agree(run, &listing);
        match &listing {
            Listing::Groups { .. } | Listing::Overview { .. } => unreachable!("not listed"),
            Listing::Input { file } => lines_are_the_input(run, file, &rows),
            Listing::Records { file } => records_are_the_file(run, file, &rows),
            Listing::Output { file } if case.job["outputFormat"]["kind"] == "sequence-file" => {
                // Each is read back in the types that the header names.
                assert_eq!(
                    rows.len(),
                    run.lineage.printed.get(file).map_or(0, Vec::len)
                );
                for row in &rows {
                    assert_eq!(
                        pair(row),
                        run.moment(row.step.unwrap())
                            .unwrap()
                            .unwrap()
                            .pair
                            .as_ref()
                    );
                }
            }
            Listing::Output { file } => assert_eq!(bytes_of(&rows), text_of_part(run, file)),
            Listing::Pairs { map } => {
                let emitted = run.run.maps[*map as usize]
                    .counters
                    .get(Counter::MapOutputRecords);
                // The pair whose spill fails the task is not counted.
                assert!(rows.len() as u64 == emitted || !run.run.maps[*map as usize].succeeded);
            }
            Listing::Combines { .. } | Listing::Reduces { .. } => calls_are_bracketed(&rows),
        }
    }
    calls_match_the_counters(run);
    for step in steps(run) {
        moment_points_at_its_row(run, step);
        reason_gives_the_partition(run, step);
    }
    assert!(run.moment(steps(run).end).unwrap().is_none());
    paths_are_mutual(run);
    match case.job.get("cluster") {
        None => rings_match_the_engine(case, run),
        Some(_) => rings_hold_the_unspilled_pairs(run),
    }
    terms_add_up(run);
    flow_is_conserved(run);
}

fn text_of_part(run: &Inspector, file: &str) -> Vec<u8> {
    let (_, stored) = run
        .run
        .outputs
        .iter()
        .find(|(name, _)| name == file)
        .unwrap();
    let stored = stored.to_vec();
    if !file.ends_with(".gz") {
        return stored;
    }
    let mut text = Vec::new();
    GzDecoder::new(&stored[..]).read_to_end(&mut text).unwrap();
    text
}

fn watching_changes_nothing(case: &Case, watched: &Inspector) {
    let results = |run: &Inspector| {
        let local = run.run.tasks().flat_map(|task| task.log.files());
        let local = local.map(|file| run.run.local.open(&file.path).unwrap());
        let files = local.chain(run.run.outputs.iter().map(|(_, file)| file.clone()));
        (
            files.map(|file| file.to_vec()).collect::<Vec<_>>(),
            run.run.counters.clone(),
            run.failure(),
        )
    };
    for watch in [Watch::Nothing, Watch::Rings] {
        assert_eq!(results(&case.run(watch)), results(watched));
    }
}

/// Returns the whole list.
pub fn pages_agree(run: &mut Inspector, listing: &Listing) -> Vec<Row> {
    let whole = rows(run, listing);
    let total = whole.len();
    let size = 3 + total / 5;
    let ranges = (0..=total).step_by(size).map(|start| (start, start + size));
    for (start, end) in ranges.chain([
        (0, 0),
        (2, 1),
        (total, usize::MAX),
        (usize::MAX, usize::MAX),
    ]) {
        let page = run.page(listing, start..end).unwrap();
        let expected = whole.get(start..end.min(total)).unwrap_or_default();
        assert_eq!(page.total, total, "{listing:?}");
        assert_eq!(
            format!("{:?}", page.rows),
            format!("{expected:?}"),
            "{listing:?} from {start}"
        );
    }
    whole
}

/// Undoes the way that rows show a byte that is not UTF-8.
fn unescape(text: &str) -> Vec<u8> {
    let bytes = |c: char| match u32::from(c).checked_sub(0x10_fe00) {
        Some(byte) => vec![byte as u8],
        None => c.to_string().into_bytes(),
    };
    text.chars().flat_map(bytes).collect()
}

fn bytes_of(lines: &[Row]) -> Vec<u8> {
    lines.iter().flat_map(|row| unescape(&text(row))).collect()
}

fn lines_are_the_input(run: &Inspector, file: &str, rows: &[Row]) {
    let (mut reader, mut expected) = (
        LineReader::open(&*run.fs, &file.into(), 0).unwrap(),
        Vec::new(),
    );
    while let Ok(true) = reader.advance() {
        expected.extend_from_slice(reader.bytes());
    }
    assert_eq!(bytes_of(rows), expected);

    let owners = |at: u64| {
        let chunks = (0..)
            .zip(&run.run.splits)
            .flat_map(|(map, split)| split.chunks.iter().map(move |c| (map, c)));
        let own = chunks.filter(|(_, chunk)| *chunk.file == *file);
        own.filter(|(_, chunk)| {
            let mut bytes = chunk.start..chunk.start + chunk.length;
            if file.ends_with(".bz2") {
                bytes = BlockIndex::of(&run.fs.open(file).unwrap()).text_of(bytes);
            }
            file.ends_with(".gz") || bytes.contains(&at)
        })
        .map(|(map, _)| map)
        .collect::<Vec<u32>>()
    };
    let (mut at, mut reads) = (0, 0);
    for row in rows {
        let RowContent::Line {
            offset,
            pieces,
            readers,
        } = &row.content
        else {
            panic!("{row:?}")
        };
        assert_eq!((*offset, row.step.is_some()), (at, !readers.is_empty()));
        reads += readers.len() as u64;
        for piece in pieces {
            for _ in unescape(&piece.text) {
                let owners = owners(at);
                assert!(
                    piece
                        .split
                        .map_or(owners.is_empty(), |map| owners.contains(&map)),
                    "{at} of {row:?}"
                );
                at += 1;
            }
        }
    }
    let logged = run
        .run
        .maps
        .iter()
        .flat_map(|map| &map.log.reads)
        .filter(|read| *read.file == *file);
    assert_eq!(reads, logged.map(|read| read.lines).sum::<u64>());
}

fn records_are_the_file(run: &mut Inspector, file: &str, rows: &[Row]) {
    let stored = run.run.local.open(file).unwrap().to_vec();
    let compressed = run.run.settings.map_output_codec.is_some();
    let (mut segment_start, mut in_segment) = (0, 0);
    let shows = |hex: &str, at: usize| {
        let bytes = hex
            .split_whitespace()
            .map_while(|byte| u8::from_str_radix(byte, 16).ok());
        stored[at..].starts_with(&bytes.collect::<Vec<_>>())
    };
    for row in rows {
        match &row.content {
            RowContent::Record {
                pair,
                partition,
                offset,
                hex,
            } => {
                let hex = format!("{} {} {}", hex.lengths, hex.key, hex.value);
                assert!(compressed || shows(&hex, *offset as usize), "{row:?}");
                // The row was decoded from the file, and the moment from the recording.
                let moment = run.moment(row.step.unwrap()).unwrap().unwrap();
                assert_eq!(
                    (moment.pair.as_ref(), moment.partition),
                    (Some(pair), Some(*partition))
                );
                in_segment += 1;
            }
            RowContent::SegmentEnd {
                offset,
                records,
                bytes,
                crc,
                ..
            } => {
                segment_start += *bytes as usize;
                assert!(shows(crc, segment_start - 4), "{row:?}");
                assert!(
                    compressed || shows(&format!("ff ff {crc}"), *offset as usize),
                    "{row:?}"
                );
                assert_eq!(std::mem::take(&mut in_segment), *records);
            }
            _ => panic!("{row:?}"),
        }
    }
    assert_eq!(segment_start, stored.len());
}

fn calls_are_bracketed(rows: &[Row]) {
    let mut is_open = false;
    for row in rows {
        let RowContent::InCall {
            part,
            opens,
            closes,
            ..
        } = row.content
        else {
            panic!("{row:?}")
        };
        assert_eq!(opens, !is_open);
        assert!(!opens || part == CallPart::Read);
        is_open = !closes;
    }
    assert!(!is_open);
}

fn calls_match_the_counters(run: &mut Inspector) {
    if !run.run.succeeded() {
        return;
    }
    // These count the records taken, the records written and the calls opened, by combiners and by
    // reducers.
    let mut counts = [[0; 3]; 2];
    for listing in listings(run) {
        let counts = &mut counts[usize::from(matches!(listing, Listing::Reduces { .. }))];
        for row in rows(run, &listing) {
            if let RowContent::InCall { part, opens, .. } = row.content {
                counts[usize::from(part == CallPart::Written)] += 1;
                counts[2] += u64::from(opens);
            }
        }
    }
    let count = |counter| run.run.counters.get(counter);
    assert_eq!(
        counts[0][..2],
        [Counter::CombineInputRecords, Counter::CombineOutputRecords].map(count)
    );
    assert_eq!(
        counts[1],
        [
            Counter::ReduceInputRecords,
            Counter::ReduceOutputRecords,
            Counter::ReduceInputGroups
        ]
        .map(count)
    );
}
