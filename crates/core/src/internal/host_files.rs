//! Files where there is no file system: in a browser, networks and tables come from the page.

use std::sync::OnceLock;

/// Files by their bare names, such as `togyz.net`.
pub trait HostFiles: Sync {
    /// Whether the file ships, or was written.
    fn has(&self, name: &str) -> bool;
    /// Its contents, if it [is there](Self::has).
    fn read(&self, name: &str) -> Option<Vec<u8>>;
    /// Keeps it if it can.
    fn write(&self, name: &str, bytes: &[u8]);
}

static FILES: OnceLock<&dyn HostFiles> = OnceLock::new();

/// Only the first call counts.
pub fn set_host_files(files: &'static dyn HostFiles) {
    FILES.get_or_init(|| files);
}

/// What [`set_host_files`] was given.
pub fn host_files() -> Option<&'static dyn HostFiles> {
    FILES.get().copied()
}

/// A file that ships with a crate, as a `Cow<'static, [u8]>`, by its folder and its name.
#[cfg(not(feature = "_host-files"))]
#[doc(hidden)]
#[macro_export]
macro_rules! shipped_file {
    ($folder:literal, $name:literal) => {
        ::std::borrow::Cow::<'static, [u8]>::Borrowed(include_bytes!(concat!($folder, $name)))
    };
}

/// The same file from the host, so that the program is downloaded without it.
#[cfg(feature = "_host-files")]
#[doc(hidden)]
#[macro_export]
macro_rules! shipped_file {
    ($folder:literal, $name:literal) => {
        ::std::borrow::Cow::<'static, [u8]>::Owned(
            $crate::internal::host_files()
                .and_then(|files| files.read($name))
                .expect(concat!("the host has ", $name)),
        )
    };
}
