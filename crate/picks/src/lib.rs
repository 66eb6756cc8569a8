//! Picks: ready-made parts of a job, and the job file that names them. `docs/job-file.md` defines
//! each one.
//!
//! Each slot has a module with its kinds as they are written in the file, and a `build` that checks
//! a kind against the mapper's types and returns one of the traits of [`runner::job::Job`].

mod cells;
mod comparator;
mod csv;
mod error;
mod input;
mod job_file;
mod mapper;
mod output;
mod partitioner;
mod picked_job;
mod reader;
mod reducer;
#[cfg(test)]
mod schema;
mod tuple;

pub use cells::{cells_of, open_quote};
pub use comparator::{GroupingPick, SortField, SortPick};
pub use error::{BadRecord, Misfit, Overflow, PickError, Slot, Thrown};
pub use input::InputFormatPick;
pub use job_file::{JobFile, parse_cluster};
pub use mapper::{BAD_LINES_COUNTER, FieldPick, LineFilter, MapperPick, RecordPart};
pub use output::{FileRule, NamedFiles, OutputFormatPick};
pub use partitioner::{
    Hashed, PartitionReason, PartitionRule, PartitionTable, PartitionerPick, TableMatch, TableRow,
};
pub use picked_job::PickedJob;
pub use reducer::ReducerPick;
pub use tuple::{FieldType, PairSchema, Schema, Tuple};
