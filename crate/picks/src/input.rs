//! The picked input formats.

use engine::conf::SplitSettings;
use engine::input::{
    CombineTextInputFormat, InputFormat, KeyValueTextInputFormat, NLineInputFormat, TextInputFormat,
};
use engine::sequence::{SYNC_INTERVAL, SequenceFileInputFormat, WritableClass};
use engine::writable::Writable;
use serde::Serialize;

use crate::json::{self, Fields, FromFields};
use crate::{FieldType, PairSchema, Schema};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum InputFormatPick {
    Text {},
    CombineText {},
    NLine {},
    KeyValue {},
    SequenceFile { key: Schema, value: Schema },
}

impl FromFields for InputFormatPick {
    fn from_fields(fields: &mut Fields) -> json::Result<Self> {
        fields.by_kind(&[
            ("text", |_| Ok(Self::Text {})),
            ("combine-text", |_| Ok(Self::CombineText {})),
            ("n-line", |_| Ok(Self::NLine {})),
            ("key-value", |_| Ok(Self::KeyValue {})),
            ("sequence-file", |f| {
                Ok(Self::SequenceFile {
                    key: Schema(f.required("key")?),
                    value: Schema(f.required("value")?),
                })
            }),
        ])
    }
}

impl Default for InputFormatPick {
    fn default() -> Self {
        Self::Text {}
    }
}

impl InputFormatPick {
    /// The types that the mapper is given.
    pub fn schema(&self) -> PairSchema {
        let key = match self {
            Self::SequenceFile { key, value } => {
                return PairSchema { key: key.clone(), value: value.clone() };
            }
            Self::KeyValue {} => FieldType::Text,
            _ => FieldType::Long,
        };
        PairSchema { key: Schema::plain(key), value: Schema::plain(FieldType::Text) }
    }

    pub fn is_sequence_file(&self) -> bool {
        engine::HAS_FORMATS && matches!(self, Self::SequenceFile { .. })
    }

    /// Leaves the settings as the format will apply them, for whoever shows them.
    pub(crate) fn build(&self, settings: &mut SplitSettings) -> engine::Result<Box<dyn InputFormat>> {
        Ok(match self {
            Self::Text {} => Box::new(TextInputFormat),
            Self::CombineText {} => Box::new(CombineTextInputFormat),
            Self::NLine {} => Box::new(NLineInputFormat),
            Self::KeyValue {} => Box::new(KeyValueTextInputFormat),
            Self::SequenceFile { key, value } => {
                engine::require_formats()?;
                settings.raise_min_size(SYNC_INTERVAL);
                Box::new(SequenceFileInputFormat {
                    key: Box::new(key.clone()),
                    value: Box::new(value.clone()),
                })
            }
        })
    }
}

impl WritableClass for Schema {
    fn name(&self) -> String {
        self.java_class()
    }

    fn deserialize(&self, bytes: &[u8]) -> Option<Box<dyn Writable>> {
        self.fits(bytes).then(|| Box::new(self.read(bytes)) as _)
    }
}
