//! A run's whole output in a few numbers, so that it can be compared with another run's after this
//! one is gone.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use hadoop_io::Result;
use hadoop_io::fs::File;
use hadoop_io::lines::LineReader;
use hadoop_io::sequence::Reader;
use runner::SUCCESS_MARK;
use serde::{Serialize, Serializer};

use crate::{Inspector, Listing, text};

const WINDOW_BYTES: u64 = 1 << 16;

/// A 64-bit hash. It is never stored, so it may change from one release to the next.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Digest(u64);

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OutputDigests {
    /// The files are in name order. `_SUCCESS` is left out.
    pub files: Vec<FileDigests>,
    /// The digest of the records of all the files. Their order does not affect it.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub unordered: Digest,
}

/// The digests of one output file. In a text file, each decompressed line is a record.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileDigests {
    pub name: String,
    pub is_sequence: bool,
    pub records: u64,
    /// The digest of the file as it is stored.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub bytes: Digest,
    /// The digest of the records, in their order.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub ordered: Digest,
    /// The digest of the records, which their order does not affect. Each repeat counts.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub unordered: Digest,
    pub first: Vec<KeptRecord>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct KeptRecord {
    /// Two different records may have the same text, so compare only their digests.
    pub text: String,
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub digest: Digest,
}

impl Digest {
    fn of(value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self(hasher.finish())
    }

    fn of_file(file: &File) -> Self {
        let mut digest = Self::default();
        for start in (0..file.len()).step_by(WINDOW_BYTES as usize) {
            let end = file.len().min(start + WINDOW_BYTES);
            digest = digest.then(Self::of(file.read(start..end)));
        }
        digest
    }

    /// Joins two digests so that their order affects the result.
    fn then(self, next: Self) -> Self {
        Self::of([self.0, next.0])
    }

    /// Joins two digests so that their order does not affect the result.
    fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

/// A digest is sent as text, because a JavaScript number holds only 53 bits.
impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl FileDigests {
    fn add(&mut self, record: Digest) {
        self.ordered = self.ordered.then(record);
        self.unordered = self.unordered.plus(record);
    }

    fn add_record(&mut self, digest: Digest, keep: usize, show: impl FnOnce() -> String) {
        self.add(digest);
        self.records += 1;
        if self.first.len() < keep {
            self.first.push(KeptRecord {
                text: show(),
                digest,
            });
        }
    }
}

impl Inspector {
    /// Reads all the output. It also keeps the text of about `keep` records, with an equal share
    /// from each file.
    pub fn digests(&self, keep: usize) -> OutputDigests {
        let outputs: Vec<_> = self
            .run
            .outputs
            .iter()
            .filter(|(name, _)| name != SUCCESS_MARK)
            .collect();
        let share = keep.div_ceil(outputs.len().max(1));
        let files: Vec<_> = outputs
            .iter()
            .map(|(name, file)| self.file_digests(name, file, share))
            .collect();
        let unordered = files
            .iter()
            .fold(Digest::default(), |all, file| all.plus(file.unordered));
        OutputDigests { files, unordered }
    }

    fn file_digests(&self, name: &str, file: &File, keep: usize) -> FileDigests {
        let is_sequence = self.is_sequence(&Listing::Output { file: name.into() });
        let mut digests = FileDigests {
            name: name.into(),
            is_sequence,
            bytes: Digest::of_file(file),
            ..Default::default()
        };
        let read = if is_sequence {
            self.add_sequence_records(file, keep, &mut digests)
        } else {
            self.add_lines(file, keep, &mut digests)
        };
        // A program can write a damaged file. Two files must not look equal only because we could
        // not read the part that differs.
        if read.is_err() {
            digests.add(digests.bytes);
        }
        digests
    }

    fn add_lines(&self, file: &File, keep: usize, digests: &mut FileDigests) -> Result<()> {
        let mut lines = LineReader::new(
            file,
            &Rc::from(&*digests.name),
            self.output_codec(&digests.name),
            0,
        );
        while lines.advance()? {
            digests.add_record(Digest::of(lines.bytes()), keep, || {
                text::show(lines.bytes())
            });
        }
        Ok(())
    }

    /// The digest includes the classes, because the same bytes mean something else in another
    /// class.
    fn add_sequence_records(
        &self,
        file: &File,
        keep: usize,
        digests: &mut FileDigests,
    ) -> Result<()> {
        let mut reader = Reader::open(file.clone(), &Rc::from(&*digests.name))?;
        let classes = reader.header().classes.clone();
        let types = self.subject.stored_type(&classes);
        let classes_digest = Digest::of([classes.key, classes.value]);
        while reader.advance()? {
            let key = reader.key();
            let value = reader.value();
            let show = || match types.as_ref().filter(|types| types.fits(key, value)) {
                Some(types) => {
                    let pair = types.show(key, value);
                    [pair.key, pair.value].concat().join("\t")
                }
                None => [text::hex(key), text::hex(value)].join("\t"),
            };
            digests.add_record(classes_digest.then(Digest::of([key, value])), keep, show);
        }
        Ok(())
    }
}
