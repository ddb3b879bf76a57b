//! What Kumalak's own crates share. It may change in any release, so they pin this crate with `=`.

mod atomic_file;
mod claim;
mod excerpt;
mod host_files;
mod pages;
mod time_left;

pub use atomic_file::AtomicFile;
pub use claim::Claim;
pub use excerpt::excerpt;
pub use host_files::{HostFiles, host_files, set_host_files};
pub use pages::Pages;
pub use time_left::with_time_left;
