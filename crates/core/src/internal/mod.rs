//! What Kumalak's own crates share. It may change in any release, so they pin this crate with `=`.

mod atomic_file;
mod excerpt;

pub use atomic_file::AtomicFile;
pub use excerpt::excerpt;
