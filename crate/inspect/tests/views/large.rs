//! Runs at and past the limit of the recording, and pages of long files.

use std::cell::Cell;
use std::rc::Rc;

use hadoop_io::fs::{File, FileSystem, Storage};
use serde_json::json;
use shufflescope_inspect::lineage::MAX_PAIRS;
use shufflescope_inspect::{Followed, Inspector, Listing, Watch};

use crate::invariants::{flow_is_conserved, moment_points_at_its_row, terms_add_up};
use crate::{
    COMPRESS, Case, FACTOR, REDUCES, RING_BYTES, SPLIT_MAX, listings, row, rows, steps, text,
};

/// Each line has ten words.
fn words(count: usize, distinct: usize) -> String {
    let word = |number: usize| {
        format!(
            "w{:04}{}",
            number % distinct,
            if number % 10 == 9 { '\n' } else { ' ' }
        )
    };
    (0..count).map(word).collect()
}

fn sample(run: &Inspector) -> impl Iterator<Item = u32> + use<> {
    steps(run).rev().step_by(steps(run).len() / 50)
}

#[test]
fn the_lineage_of_100_000_pairs_is_complete() {
    let conf = json!({ REDUCES: 2, RING_BYTES: 400_000, SPLIT_MAX: 400_000, FACTOR: 3 });
    let case = Case::new(
        json!({ "conf": conf, "reducer": { "kind": "sum" } }),
        &[("in/a", words(100_000, 1000))],
    );
    let mut run = case.run(Watch::Records);
    assert_eq!(run.summary().unwrap().truncated, None);
    sample(&run).for_each(|step| moment_points_at_its_row(&mut run, step));

    let last = run.moment(steps(&run).end - 1).unwrap().unwrap();
    let word = format!("{}=1", last.pair.unwrap().key[0]);
    run.follow(Some(Followed::Record(last.step))).unwrap();
    let pairs = [0, 1].map(|map| rows(&mut run, &Listing::Pairs { map }));
    assert_eq!(pairs.iter().flatten().count(), 100_000);
    assert!(
        pairs
            .iter()
            .flatten()
            .all(|row| row.lit == (text(row) == word))
    );

    for listing in listings(&run) {
        let total = run.page(&listing, 0..1).unwrap().total;
        let last_rows = total.saturating_sub(50)..total;
        let page = run.page(&listing, last_rows.clone()).unwrap();
        assert_eq!(page.rows.len(), last_rows.len(), "{listing:?}");
    }
    for step in sample(&run) {
        assert!(run.ring(0, Some(step)).is_some());
    }
}

#[test]
fn a_recording_that_stops_early_leaves_the_files_browsable() {
    for reducers in [0, 1] {
        let conf = json!({ REDUCES: reducers, RING_BYTES: 400_000 });
        let case = Case::new(
            json!({ "conf": conf }),
            &[("in/a", words(MAX_PAIRS + 15, 7))],
        );
        let mut run = case.run(Watch::Records);
        assert_eq!(run.summary().unwrap().truncated, Some(MAX_PAIRS));
        assert_eq!(
            run.page(&Listing::Pairs { map: 0 }, 0..0).unwrap().total,
            MAX_PAIRS
        );
        terms_add_up(&run);
        flow_is_conserved(&run);
        for step in sample(&run) {
            moment_points_at_its_row(&mut run, step);
            let ring = run.ring(0, Some(step));
            assert_eq!(ring.is_some(), reducers > 0);
            assert!(ring.is_none_or(|ring| ring.step == step || step > ring.last_step));
        }

        run.follow(Some(Followed::Record(steps(&run).end - 2)))
            .unwrap()
            .unwrap();
        let part = listings(&run).pop().unwrap();
        assert_eq!(run.page(&part, 0..0).unwrap().total, MAX_PAIRS + 15);
        assert_eq!(
            row(&mut run, &part, MAX_PAIRS - 1).step.is_some(),
            reducers == 0
        );
        let unrecorded = row(&mut run, &part, MAX_PAIRS);
        assert_eq!((unrecorded.step, unrecorded.lit), (None, false));
        let last_line = row(
            &mut run,
            &Listing::Input {
                file: "in/a".into(),
            },
            MAX_PAIRS / 10 + 1,
        );
        assert_eq!((last_line.step, text(&last_line).len()), (None, 30));
    }
}

/// A file that counts the bytes that are read from it.
struct CountedFile {
    bytes: Vec<u8>,
    bytes_read: Cell<usize>,
}

impl CountedFile {
    /// Puts a counted copy in the place of a file.
    fn replace(fs: &dyn FileSystem, path: &str) -> Rc<Self> {
        let file = fs.open(path).unwrap();
        let counted = Rc::new(Self {
            bytes: file.to_vec(),
            bytes_read: Cell::new(0),
        });
        fs.create(path, File::stored(counted.clone(), 0, file.len()));
        counted
    }
}

impl Storage for CountedFile {
    fn read(&self, offset: u64, buffer: &mut [u8]) {
        buffer.copy_from_slice(&self.bytes[offset as usize..][..buffer.len()]);
        self.bytes_read.update(|count| count + buffer.len());
    }
}

/// The first page reads the file to build its index. Later pages must read only a small part.
fn assert_is_indexed(run: &mut Inspector, listing: &Listing, file: &CountedFile) {
    let total = run.page(listing, 0..50).unwrap().total;
    assert!(file.bytes_read.take() > file.bytes.len() / 2);
    for start in [total / 4, total - 50] {
        assert_eq!(run.page(listing, start..start + 50).unwrap().rows.len(), 50);
        let bytes_read = file.bytes_read.take();
        assert!(
            bytes_read < file.bytes.len() / 10,
            "read {bytes_read} bytes"
        );
    }
}

const LONG_FILE_WORDS: usize = 200_000;

fn run_on_long_file(compress: bool) -> Inspector {
    let job = json!({ "conf": { COMPRESS: compress }, "reducer": { "kind": "first" } });
    Case::new(job, &[("in/a", words(LONG_FILE_WORDS, 2))]).run(Watch::Nothing)
}

#[test]
fn only_the_first_page_reads_all_of_a_long_spill() {
    for compress in [false, true] {
        let mut run = run_on_long_file(compress);
        let path = "m_000000/spill0.out";
        let spill = Listing::Records { file: path.into() };
        let file = CountedFile::replace(&run.run.local, path);
        assert_is_indexed(&mut run, &spill, &file);

        let half = LONG_FILE_WORDS / 2;
        let middle = run.page(&spill, half - 1..half + 1).unwrap();
        assert_eq!(middle.total, LONG_FILE_WORDS + 1);
        let texts: Vec<_> = middle.rows.iter().map(text).collect();
        assert_eq!(texts, ["w0000=1", "w0001=1"]);
    }
}

#[test]
fn only_the_first_page_reads_all_of_a_long_input() {
    let mut run = run_on_long_file(false);
    let path = "in/a";
    let file = CountedFile::replace(&*run.fs, path);
    assert_is_indexed(&mut run, &Listing::Input { file: path.into() }, &file);
}
