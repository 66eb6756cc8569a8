//! The properties that decide which files are read, and how they are cut.

use std::rc::Rc;

use hadoop_io::conf::{Configuration, Property, properties as p};
use hadoop_io::{Expected, Fault, Result};
use serde::Serialize;

use super::{CombineLimits, NameNode, OneMachine, split_size};

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SplitSettings {
    pub block_size: u64,
    pub min_size: u64,
    pub max_size: Option<u64>,
    /// `max(min_size, min(max_size, block_size))`
    pub split_size: u64,
    pub min_size_per_node: u64,
    pub min_size_per_rack: u64,
    /// How many splits the old API aims at. The local runner always makes it 1.
    pub wanted_maps: u64,
    #[serde(skip)]
    pub name_node: Rc<dyn NameNode>,
    pub lines_per_map: u64,
    pub key_value_separator: u8,
    /// What ends a record in place of a line end.
    pub record_delimiter: Option<String>,
    pub recursive: bool,
    pub ignore_subfolders: bool,
}

impl SplitSettings {
    pub fn read(conf: &Configuration) -> Result<Self> {
        let size = |property, min| {
            conf.whole_number(property, min, None)
                .map(|size| size as u64)
        };
        let block_size = size(p::BLOCK_SIZE, 1)?;
        let min_size = size(p::SPLIT_MIN, 0)?.max(1);
        let max_size = if conf.is_set(p::SPLIT_MAX) {
            Some(size(p::SPLIT_MAX, 0)?)
        } else {
            None
        };
        let separator = conf.get(p::KEY_VALUE_SEPARATOR).encode_utf16().next();
        let record_delimiter = match conf.get(p::RECORD_DELIMITER) {
            "" => None,
            delimiter => {
                // With a delimiter, the size of Hadoop's buffer can change the records.
                conf.require_default(p::FILE_BUFFER_SIZE)?;
                Some(delimiter.into())
            }
        };
        Ok(Self {
            block_size,
            min_size,
            max_size,
            split_size: split_size(block_size, min_size, max_size.unwrap_or(u64::MAX)),
            min_size_per_node: size(p::SPLIT_MIN_PER_NODE, 0)?,
            min_size_per_rack: size(p::SPLIT_MIN_PER_RACK, 0)?,
            wanted_maps: 1,
            name_node: Rc::new(OneMachine),
            lines_per_map: conf.whole_number(p::LINES_PER_MAP, 1, Some(i32::MAX.into()))? as u64,
            // Hadoop keeps the low byte of the first char.
            key_value_separator: separator.unwrap_or(0) as u8,
            record_delimiter,
            recursive: conf.flag(p::RECURSIVE),
            ignore_subfolders: conf.flag(p::IGNORE_SUBFOLDERS),
        })
    }

    /// The limits of combined splits. Hadoop refuses a minimum that is above the maximum.
    pub fn combine_limits(&self) -> Result<CombineLimits> {
        let max_size = self.max_size.unwrap_or(0);
        let (per_node, per_rack) = (self.min_size_per_node, self.min_size_per_rack);
        require_at_most(p::SPLIT_MIN_PER_NODE, per_node, max_size)?;
        require_at_most(p::SPLIT_MIN_PER_RACK, per_rack, max_size)?;
        require_at_most(p::SPLIT_MIN_PER_NODE, per_node, per_rack)?;
        Ok(CombineLimits {
            max_size,
            min_size_per_node: per_node,
            min_size_per_rack: per_rack,
        })
    }

    pub fn set_block_size(&mut self, bytes: u64) {
        self.block_size = bytes;
        self.split_size = split_size(bytes, self.min_size, self.max_size.unwrap_or(u64::MAX));
    }

    /// Applies an input format's own minimum.
    pub fn raise_min_size(&mut self, bytes: u64) {
        self.min_size = self.min_size.max(bytes);
        self.split_size = self.split_size.max(bytes);
    }
}

/// A limit of 0 is no limit.
fn require_at_most(property: Property, size: u64, limit: u64) -> Result<()> {
    if limit == 0 || size <= limit {
        return Ok(());
    }
    let fault = Fault::BadSetting {
        name: property.name.into(),
        value: size.to_string(),
        expected: Expected::WholeNumber {
            min: 0,
            max: Some(limit as i64),
        },
    };
    Err(fault.into())
}
