//! Exact answers in bulk: the stored tables, and the results of every game's starts.

pub(crate) mod bestemshe;
pub mod results;
pub mod stored;
