//! Ways to make one runner more like the other, to learn why a program's answers differ.

/// The default changes nothing.
#[derive(Debug, Clone, Default)]
pub struct Experiment {
    /// A reducer takes the maps' outputs in the order of their numbers.
    pub fetches_in_order: bool,
    /// The tasks have the cluster's splits, spills and JVMs, but each runs once, in order.
    pub runs_in_turn: bool,
    /// No spill overlaps the mapper.
    pub spills_at_once: bool,
    /// Each task has its own statics, even on the local runner.
    pub separates_statics: bool,
    /// A static field that all share nonetheless, by its class's binary name and its own name.
    pub shared_field: Option<(String, String)>,
}
