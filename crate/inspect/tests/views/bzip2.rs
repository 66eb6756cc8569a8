//! bzip2 input: its blocks, its lines, and its damage. The recordings check who reads which line.

use std::io::Read;

use ::bzip2::Compression;
use ::bzip2::read::BzEncoder;
use hadoop_io::Fault;
use hadoop_io::codec::bzip2::Bzip2Damage;
use shufflescope_inspect::Problem;

use crate::*;

const FILE: &str = "in/a.bz2";

/// In blocks of 100 KB.
fn compress(text: &[u8]) -> Vec<u8> {
    let mut stored = Vec::new();
    let mut encoder = BzEncoder::new(text, Compression::fast());
    encoder.read_to_end(&mut stored).unwrap();
    stored
}

/// Enough for three blocks.
fn long_text() -> String {
    let line = |number: usize| format!("{number} {}\n", "the sea ".repeat(12));
    (0..2500).map(line).collect()
}

fn run(stored: &[u8], mapper: serde_json::Value) -> Inspector {
    let conf = json!({ REDUCES: 0, SPLIT_MAX: stored.len() / 7 + 1 });
    let job = json!({ "conf": conf, "mapper": mapper });
    Case::new(job, &[(FILE, stored)]).run(Watch::Records)
}

fn damage(stored: &[u8]) -> Option<Bzip2Damage> {
    match run(stored, json!({ "kind": "identity" }))
        .failure()?
        .problem
    {
        Problem::Fault(Fault::BadBzip2 { damage, .. }) => Some(damage),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_line_is_shown_once_with_its_reader() {
    let whole = long_text();
    let mut shown = run(&compress(whole.as_bytes()), json!({ "kind": "identity" }));
    let blocks = shown.bzip2_blocks(FILE).unwrap();
    assert_eq!(blocks.len(), 3);
    let length: u64 = blocks.iter().map(|block| block.plain_length).sum();
    assert_eq!(length, whole.len() as u64);

    let lines = rows(&mut shown, &Listing::Input { file: FILE.into() });
    assert_eq!(lines.iter().map(text).collect::<String>(), whole);
    let (mut readers_in_order, mut cuts) = (Vec::new(), 0);
    for row in &lines {
        let RowContent::Line {
            readers, pieces, ..
        } = &row.content
        else {
            panic!("{row:?}")
        };
        assert!(readers.len() == 1 && row.step.is_some(), "{row:?}");
        readers_in_order.push(readers[0]);
        cuts += pieces.iter().filter(|piece| piece.cut).count();
    }
    readers_in_order.dedup();
    let owners: Vec<u32> = blocks.into_iter().flat_map(|block| block.maps).collect();
    assert_eq!((readers_in_order, cuts), (owners, 2));
}

#[test]
fn an_error_in_a_later_split_names_its_line() {
    let stored = compress(long_text().replace("2400 ", "oops ").as_bytes());
    let key = json!([{ "column": 0, "type": "int" }]);
    let mapper = json!({ "kind": "fields", "key": key, "value": [] });
    let line = run(&stored, mapper).failure().unwrap().line.unwrap();
    assert_eq!((line.number, &line.text[..4]), (2401, "oops"));
}

#[test]
fn damage_is_an_error() {
    let stream = compress(b"the sea\n");
    let (first, second) = (4, stream.len() as u64 + 4);
    let whole = [&stream[..], &stream].concat();
    let changed = |offset: u64| {
        let mut stored = whole.clone();
        stored[offset as usize] ^= 1;
        stored
    };
    let cut = |offset| Some(Bzip2Damage::Cut { offset });
    let corrupt = |offset| Some(Bzip2Damage::Corrupt { offset });

    assert_eq!(damage(b"the sea\n"), Some(Bzip2Damage::OtherFormat));
    assert_eq!(damage(&whole[..6]), cut(first));
    assert_eq!(damage(&whole[..whole.len() - 12]), cut(second));
    // The block's checksum.
    assert_eq!(damage(&changed(second + 7)), corrupt(second));
    // A block's mark, without which Hadoop skips the block.
    for mark in [first, second] {
        let found = damage(&changed(mark));
        assert!(matches!(found, Some(Bzip2Damage::Corrupt { .. })));
    }
    assert_eq!(damage(&[&whole[..], b"padding"].concat()), None);
}

#[test]
fn a_mark_inside_a_block_does_not_end_it() {
    // A block lists the bytes that it uses as 16 rows of 16 bits. These rows spell a block's mark.
    let has_bit = |row: u16, column: u8| row << column >> 15 == 1;
    let rows = [(0x40, 0x3141), (0x50, 0x5926), (0x60, 0x5359)];
    let bytes = rows.into_iter().flat_map(|(first, row)| {
        let columns = (0..16).filter(move |&column| has_bit(row, column));
        columns.map(move |column| first + column)
    });
    let line: Vec<u8> = bytes.collect();
    let shown = run(&compress(&line), json!({ "kind": "identity" }));
    assert_eq!(shown.failure(), None);
    let blocks = shown.bzip2_blocks(FILE).unwrap();
    assert_eq!(
        (blocks.len(), blocks[0].plain_length),
        (1, line.len() as u64)
    );
}
