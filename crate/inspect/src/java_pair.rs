//! The pairs of a Java job as text.

use std::any::Any;

use hadoop_io::sequence::Classes;
use java_hadoop::{Parts, Shown, Viewer};

use crate::subject::PairType;
use crate::{Pair, text};

pub(crate) struct JavaPair {
    pub viewer: Viewer,
    pub classes: Classes,
}

impl JavaPair {
    pub fn shuffled_by(viewer: Viewer, parts: &Parts) -> Self {
        let classes = Classes {
            key: parts.map_key.clone(),
            value: parts.map_value.clone(),
        };
        Self { viewer, classes }
    }
}

impl PairType for JavaPair {
    /// Any bytes can be shown. If the class cannot read them, its exception is shown.
    fn fits(&self, _: &[u8], _: &[u8]) -> bool {
        true
    }

    fn show(&self, key: &[u8], value: &[u8]) -> Pair {
        pair(
            self.viewer.show(&self.classes.key, key),
            self.viewer.show(&self.classes.value, value),
        )
    }

    fn show_key(&self, key: &[u8]) -> Pair {
        pair(self.viewer.show(&self.classes.key, key), Shown::default())
    }
}

pub(crate) fn show_output(key: &dyn Any, value: &dyn Any) -> Pair {
    pair(Viewer::show_output(key), Viewer::show_output(value))
}

pub(crate) fn pair(key: Shown, value: Shown) -> Pair {
    let cells = |shown: &Shown| shown.cells.iter().map(|cell| text::show(cell)).collect();
    let fields = |shown: Shown| {
        shown
            .fields
            .into_iter()
            .map(|(name, value)| (name, text::show(value.as_bytes())))
            .collect()
    };
    Pair {
        key: cells(&key),
        value: cells(&value),
        key_fields: fields(key),
        value_fields: fields(value),
    }
}
