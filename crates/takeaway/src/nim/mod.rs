//! Nim: take one or more counters from one heap.
//!
//! ```
//! use kumalak_core::{History, Limits};
//! use kumalak_takeaway::nim::{Explanation, Nim, Solver};
//!
//! let mut history = History::new(Nim::default());
//! history.play_text("4:2")?;
//!
//! match Solver::new().explain(&history, &Limits::new()) {
//!     Explanation::NimUnbalanced { mv, table, .. } => {
//!         assert_eq!(table.bits, "010");
//!         assert_eq!(mv, "2:2");
//!     }
//!     other => panic!("{other:?}"),
//! }
//! # Ok::<(), kumalak_takeaway::Error>(())
//! ```

mod explanation;
mod heuristics;
mod rules;
mod solver;

pub use explanation::Explanation;
pub use rules::{Move, Nim, Position};
pub use solver::Solver;
pub(crate) use solver::explain_heaps;
