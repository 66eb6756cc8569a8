//! Ways to go faster, which Hadoop does not have. None of them changes a byte or a counter, and
//! `tests/shortcuts.rs` checks that. `docs/speed.md` says what each one gains.
//!
//! | Short cut                          | In             | The stages use it through          |
//! | ---------------------------------- | -------------- | ---------------------------------- |
//! | Compare keys by their first bytes  | `prefix.rs`    | `KeyOrder`                         |
//! | Sort one of each identical record  | `tally.rs`     | [`Sorter`](crate::sort::Sorter)    |
//! | Pass on identical records at once  | `repeats.rs`   | [`SkipRepeats`]                    |
//! | Put a whole record into the ring   | `ring/fast.rs` | one call in `collect.rs`           |
//!
//! The first three apply only where keys are in the
//! [natural order](hadoop_io::writable::Comparator::natural_order) of a built-in type, or for the
//! first, where they have a [rank](hadoop_io::writable::Comparator::rank). Any other comparator is
//! called every time that Hadoop would call it.

pub(crate) mod prefix;
pub(crate) mod repeats;
mod tally;

pub use self::repeats::SkipRepeats;
pub use self::tally::TallySort;
