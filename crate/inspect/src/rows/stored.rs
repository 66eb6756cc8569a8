//! Input and output files that are not plain text: how each is stored, and the rows of a
//! SequenceFile.

use std::ops::Range;

use hadoop_io::Result;
use hadoop_io::codec::Codec;
use hadoop_io::sequence::Compression;
use serde::Serialize;

use super::sequence::SequenceIndex;
use super::{Listing, Page, RowContent};
use crate::Inspector;
use crate::subject::OutputForm;

/// How a file is compressed.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Packing {
    pub codec: Codec,
    pub unit: PackedUnit,
    /// The length that the file would have without compression.
    pub plain_length: u64,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PackedUnit {
    File,
    Record,
    Block,
}

impl Inspector {
    /// Returns `None` unless the list shows a compressed input or output file.
    pub fn packing(&mut self, listing: &Listing) -> Result<Option<Packing>> {
        let lines = match listing {
            _ if self.is_sequence(listing) => {
                return Ok(self.sequence_index(listing)?.and_then(|index| {
                    let is_block = matches!(index.compression, Compression::Block(_));
                    let unit = if is_block {
                        PackedUnit::Block
                    } else {
                        PackedUnit::Record
                    };
                    Some(Packing {
                        codec: index.compression.codec()?,
                        unit,
                        plain_length: index.plain_length,
                    })
                }));
            }
            Listing::Input { file } if matches!(Codec::of(file), Ok(Some(_))) => {
                self.input_index(file)?
            }
            Listing::Output { file } if self.output_codec(file).is_some() => {
                self.output_index(file)?
            }
            _ => return Ok(None),
        };
        Ok(lines.codec.map(|codec| Packing {
            codec,
            unit: PackedUnit::File,
            plain_length: lines.file.len(),
        }))
    }

    /// The codec of a text part file.
    pub(crate) fn output_codec(&self, name: &str) -> Option<Codec> {
        let is_text = self.subject.form_of(&self.output_file(name)) == OutputForm::Text;
        self.run
            .settings
            .output_codec
            .filter(|codec| is_text && name.ends_with(codec.extension()))
    }

    pub(crate) fn is_sequence(&self, listing: &Listing) -> bool {
        match listing {
            Listing::Input { file } => self
                .subject
                .reads_as_sequence(&self.fs.open(file).unwrap_or_default()),
            Listing::Output { file } => {
                self.subject.form_of(&self.output_file(file)) == OutputForm::Sequence
            }
            _ => false,
        }
    }

    pub(super) fn sequence_index(&mut self, listing: &Listing) -> Result<Option<SequenceIndex>> {
        let path = match listing {
            Listing::Input { file } => file.clone(),
            Listing::Output { file } => super::output_key(file),
            _ => return Ok(None),
        };
        if let Some((_, index)) = self
            .indexes
            .sequences
            .iter()
            .find(|(other, _)| *other == path)
        {
            return Ok(index.clone());
        }
        let file = match listing {
            Listing::Output { file } => self.output_file(file),
            _ => match self.fs.status(&path)? {
                Some(status) if !status.is_folder => self.fs.open(&path)?,
                _ => return Ok(None),
            },
        };
        let index = SequenceIndex::new(&path, file, &*self.subject);
        self.indexes.sequences.push((path, index.clone()));
        Ok(index)
    }

    pub(super) fn sequence_records(
        &mut self,
        listing: &Listing,
        range: Range<usize>,
    ) -> Result<Page> {
        let (Listing::Input { file } | Listing::Output { file }) = listing else {
            return Ok(Page::default());
        };
        let Some(index) = self.sequence_index(listing)? else {
            return Ok(Page::default());
        };
        let is_input = matches!(listing, Listing::Input { .. });
        let (chunks, reads) = if is_input {
            self.chunks_and_reads(file, None)
        } else {
            (Vec::new(), Vec::new())
        };
        index.page(range, &|number, pair, reader| {
            let offset = reader.position().start;
            let nth = reader.position().nth as usize;
            let readers: Vec<u32> = super::lines::maps_at(&reads, offset).collect();
            let step = if is_input {
                self.lit_or_first(
                    readers
                        .iter()
                        .flat_map(|&map| self.read_steps(map, file, offset, nth)),
                )
            } else {
                self.lineage.printed.get(file).and_then(|printed| {
                    let at = printed.binary_search_by_key(&(number as u64), |&(at, _)| at);
                    Some(printed[at.ok()?].1)
                })
            };
            let split = super::lines::maps_at(&chunks, offset).next();
            let offset = (nth == 0).then_some(offset);
            self.row(
                step,
                RowContent::Stored {
                    pair,
                    offset,
                    synced: reader.follows_sync(),
                    split,
                    readers,
                },
            )
        })
    }
}
