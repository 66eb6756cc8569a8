//! Watching a job as it runs.

use std::rc::Rc;

use hadoop_io::conf::Configuration;
use runner::JobObserver;
use serde::{Deserialize, Serialize};

use crate::lineage::{Recorder, ShowOutput};
use crate::subject::PairType;
use crate::trace::RingLog;

/// What to keep of a run besides its files.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Watch {
    Nothing,
    /// The ring's pointers after every record, where the ring is sized in bytes.
    Rings,
    /// The lineage, up to its limits.
    Records,
    /// The lineage of the pairs with this key alone, which fits however large the run is.
    Key(String),
}

#[derive(Default)]
pub(crate) struct Recorders {
    pub lineage: Option<Rc<Recorder>>,
    pub rings: Option<Rc<RingLog>>,
}

impl Recorders {
    pub fn new(
        watch: &Watch,
        conf: &Configuration,
        show_output: ShowOutput,
        shuffled: Rc<dyn PairType>,
    ) -> Self {
        let lineage = match watch {
            Watch::Records => Some(Recorder::new(show_output)),
            Watch::Key(key) => Some(Recorder::of_key(show_output, key, shuffled)),
            Watch::Nothing | Watch::Rings => None,
        };
        Self {
            lineage: lineage.map(Rc::new),
            rings: (*watch == Watch::Rings && RingLog::applies_to(conf)).then(Rc::default),
        }
    }

    pub fn observer(&self) -> Option<Rc<dyn JobObserver>> {
        match (&self.lineage, &self.rings) {
            (Some(lineage), _) => Some(lineage.clone()),
            (None, Some(rings)) => Some(rings.clone()),
            (None, None) => None,
        }
    }
}
