//! The shuffle of Apache Hadoop's MapReduce, in the order that a record travels.
//!
//! MapReduce runs a _job_ on many machines. The user writes two functions. For a word count:
//!
//! ```text
//!   input          map writes pairs       the shuffle sorts and groups    reduce writes
//!   "the sea"  ──► (the, 1) (sea, 1) ─┐   hill [1]                    ──► hill 1
//!                                     ├─► sea  [1]                    ──► sea  1
//!   "the hill" ──► (the, 1) (hill, 1)─┘   the  [1, 1]                 ──► the  2
//! ```
//!
//! This crate is everything around those two functions. Every file that it writes is, byte for
//! byte, the file that Hadoop 3.5.0 writes.
//!
//! The input is cut into _splits_, and each split gets a _map task_. The keys are divided into
//! _partitions_, and each partition gets a _reduce task_, which writes one _part file_ of the
//! result. The shuffle brings each reducer all the pairs of its partition, from all the maps,
//! sorted by key. There may be more pairs than fit in memory. So it sorts some of them at a time,
//! writes those to disk, and merges the sorted files.
//!
//! ```text
//!  input files
//!      │  1 split       cut the files into ranges of bytes, one for each map
//!      ▼
//!  ┌─ each map task ──────────────────────────────────────────────────────────────────┐
//!  │   │  2 read        turn the range into records                                   │
//!  │   │    map()       the user's code writes pairs of a key and a value             │
//!  │   │  3 partition   choose the reducer of each pair                               │
//!  │   │  4 ring        keep the pairs in memory, as bytes            ◄─┐             │
//!  │   │  5 sort        when the ring is nearly full, sort it           │ again and   │
//!  │   │  6 spill       and write it to a file, through the combiner  ──┘ again       │
//!  │   │  7 merge       at the end, merge the spills into one file                    │
//!  └───┼──────────────────────────────────────────────────────────────────────────────┘
//!      ▼  file.out, with one sorted segment for each reducer
//!  ┌─ each reduce task ───────────────────────────────────────────────────────────────┐
//!  │   │  8 fetch       take its own segment from every map, and merge them           │
//!  │   │  9 group       find where each key's records end                             │
//!  │   │    reduce()    the user's code gets a key and its values                     │
//!  │   │ 10 write       put what it writes in a part file                             │
//!  └───┼──────────────────────────────────────────────────────────────────────────────┘
//!      ▼
//!  part files
//! ```
//!
//! # How to read this crate
//!
//! Read the modules in the order in which they are listed below. First come two small ones that the
//! stages share. After them, no stage uses a later one. [`collect`] joins stages 4 to 7. Names from
//! Hadoop's own source stand in the comments, such as `bufindex`.
//!
//! `examples/word_count.rs` runs a whole job. `tests/scripts` has small examples for stages 4 to 8,
//! with the results that real Hadoop gave.
//!
//! These words are used everywhere:
//!
//! - The _mapper_ and the _reducer_ are the user's two functions. "A map" is short for a map task,
//!   and "a reducer" can also mean a reduce task.
//! - A _record_ or _pair_ is a key and a value. The user's code writes one with `context.write`.
//!   Each is a _Writable_: an object that can _serialize_ itself, which means turn itself into
//!   bytes. From the ring to the reducer, a record is only bytes.
//! - A _comparator_ says which of two keys comes first.
//! - The _ring_ is the circular buffer in which a map keeps its pairs.
//! - A _segment_ is the records of one partition in one file, sorted by key. A reducer may also
//!   hold one in memory.
//! - To _spill_ is to write the ring's records to a file. That file is also called a spill.
//! - A _combiner_ is a reducer that a map runs on its own records, to make its files smaller.
//! - A _codec_ compresses. By default nothing is compressed.
//! - An _observer_ is told of each step, so that a web page can draw it. It changes nothing.
//! - Hadoop has two Java APIs. We follow the _new API_ (the package `mapreduce`), and say where the
//!   _old API_ (`mapred`) differs.
//!
//! # What this crate leaves to others
//!
//! A _front end_ calls the mapper and the reducer. It writes the mapper's pairs to a
//! [`MapOutputBuffer`](collect::MapOutputBuffer), and reads the reducer's groups from a
//! [`ReduceInput`](group::ReduceInput). It also counts the mapper's input and the job's output.
//!
//! # Where we differ from Hadoop
//!
//! There is no real disk. A "file on disk" is bytes in memory, and we keep even the files that
//! Hadoop deletes, so that they can be shown. But every choice between memory and disk is Hadoop's.
//!
//! Hadoop spills, fetches and merges in threads of their own, so two runs of a job can give
//! different spills. On the local runner we always use the same order, which is one that Hadoop can
//! also take: a spill ends before the next record arrives, a reducer fetches from the maps in the
//! order of their numbers, and a merge ends before the next fetch. On the model cluster, a clock
//! decides the first two.

// What the stages share.
pub mod records;
pub mod settings;

// The stages. The blank lines keep rustfmt from sorting them by name.
pub mod split;

pub mod read;

pub mod partition;

pub mod ring;

pub mod sort;

pub mod spill;

pub mod merge;

pub mod collect;

pub mod fetch;

pub mod group;

pub mod write;

// Counters, the log and the observer. The stages report to these. You can skip them, except for
// `Segment` and `StoredFile` in `task/log.rs`, which the merge and the fetch use.
pub mod task;

// Ways to go faster. You can skip these too, since they change no byte.
pub mod shortcuts;
