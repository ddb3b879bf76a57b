use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// A file that takes its name on [`commit`](Self::commit). Until then, an older one stays whole.
#[derive(Debug)]
pub struct AtomicFile {
    file: BufWriter<File>,
    path: PathBuf,
    /// Absent for a device or a pipe, which is written in place.
    temporary: Option<TempPath>,
}

impl AtomicFile {
    /// Begins a file that keeps the older one's permissions, and refuses to replace a read-only one.
    pub fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let file = BufWriter::new(File::create(path)?);
            return Ok(Self { file, path: path.to_owned(), temporary: None });
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // A link stays a link: the file that it names is replaced.
        let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        let folder = path.parent().unwrap_or(&path);
        let temporary = tempfile::Builder::new().prefix(".kumalak-").make_in(folder, |name| {
            // Unlike the library's own way, this gives the file the usual permissions.
            File::create_new(name)
        });
        let (file, temporary) = temporary?.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file: BufWriter::new(file), path, temporary: Some(temporary) })
    }

    /// Begins the file under the name `temporary`, which the caller must have to itself. What a
    /// killed process left there is written over.
    pub fn create_via(path: &Path, temporary: PathBuf) -> io::Result<Self> {
        let file = BufWriter::new(File::create(&temporary)?);
        let temporary = Some(TempPath::try_from_path(temporary)?);
        Ok(Self { file, path: path.to_owned(), temporary })
    }

    /// The name that the file will take.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its name until then. Dropping the value removes that file.
    pub fn temporary_path(&self) -> Option<&Path> {
        self.temporary.as_deref()
    }

    /// Puts the file on the disk, and gives it its name.
    pub fn commit(self) -> io::Result<()> {
        let file = self.file.into_inner()?;
        let Some(temporary) = self.temporary else { return Ok(()) };
        file.sync_all()?;
        drop(file);
        Ok(temporary.persist(&self.path)?)
    }

    /// Adds `bytes`, and commits.
    pub fn commit_with(mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)?;
        self.commit()
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, part) = (folder.path().join("file"), folder.path().join("file.part"));
    let contents = || io::Result::Ok((fs::read(&path)?, fs::read_dir(&folder)?.count()));
    AtomicFile::create(&path)?.commit_with(b"old")?;
    for begun in [AtomicFile::create(&path), AtomicFile::create_via(&path, part.clone())] {
        let mut abandoned = begun?;
        abandoned.write_all(b"half").and_then(|()| abandoned.flush())?;
    }
    assert_eq!(contents()?, (b"old".to_vec(), 1));

    fs::write(&part, "what a killed process left")?;
    AtomicFile::create_via(&path, part)?.commit_with(b"new")?;
    assert_eq!(contents()?, (b"new".to_vec(), 1));
    Ok(())
}
