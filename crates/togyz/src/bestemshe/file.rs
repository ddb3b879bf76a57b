//! The table's file: a header, each layer, and last the proof of the start. Each part has its own
//! checksum and is added once it is whole, so a file that ends early is good as far as it goes.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;

use kumalak_core::internal::{Claim, HostFiles, host_files};

use super::layer::Layer;
use super::{FILE_NAME, LAYERS};
use crate::Togyz;
use crate::envelope::{Envelope, HEADER_BYTES};

const ENVELOPE: Envelope = Envelope { kind: *b"KUMALAKS", version: 1 };
/// Before a part's contents: their length, and a CRC-32 of them.
const PREFIX_BYTES: usize = 8;
const LARGEST_OPENING: usize = 16 << 20;
const PIECE_BYTES: usize = 256 << 10;

/// Where a part begins. The proof of the start follows the last layer.
pub(super) fn offset(part: usize) -> u64 {
    let before = (0..part).map(|layer| PREFIX_BYTES + Layer::bytes_for(2 * layer));
    (HEADER_BYTES + before.sum::<usize>()) as u64
}

/// Why a part is not there.
#[derive(Debug)]
pub(super) enum Gap {
    End,
    Damage,
    Unreadable(io::Error),
}

impl From<io::Error> for Gap {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::UnexpectedEof => Self::End,
            _ => Self::Unreadable(error),
        }
    }
}

trait Source: Read + Seek {}
impl<T: Read + Seek> Source for T {}

pub(super) struct Reader {
    source: Box<dyn Source>,
    length: u64,
}

impl Reader {
    /// With no folder, the file is the host's, if there is one.
    pub(super) fn open(folder: Option<&Path>) -> Result<Self, Gap> {
        let mut source: Box<dyn Source> = match folder {
            Some(folder) => Box::new(File::open(folder.join(FILE_NAME))?),
            None => Box::new(Cursor::new(
                host_files().and_then(|it| it.read(FILE_NAME)).ok_or(Gap::End)?,
            )),
        };
        let mut header = [0; HEADER_BYTES];
        source.read_exact(&mut header)?;
        ENVELOPE.open(&header).map_err(|_| Gap::Damage)?;
        Ok(Self { length: source.seek(SeekFrom::End(0))?, source })
    }

    /// A part's length and checksum, if all its bytes are there. They are read next.
    pub(super) fn find(&mut self, part: usize) -> Result<(usize, u32), Gap> {
        let mut prefix = [0u32; 2];
        self.source.seek(SeekFrom::Start(offset(part)))?;
        self.source.read_exact(bytemuck::bytes_of_mut(&mut prefix))?;
        let length = prefix[0] as usize;
        let is_right = match part {
            LAYERS => length <= LARGEST_OPENING && length.is_multiple_of(size_of::<u64>()),
            _ => length == Layer::bytes_for(2 * part),
        };
        match offset(part) + (PREFIX_BYTES as u64) + u64::from(prefix[0]) {
            _ if !is_right => Err(Gap::Damage),
            end if end > self.length => Err(Gap::End),
            _ => Ok((length, prefix[1])),
        }
    }

    /// Reads the part that was found last. `room` holds all of it, or else each piece in turn.
    pub(super) fn read(
        &mut self,
        (length, checksum): (usize, u32),
        room: &mut [u8],
    ) -> Result<(), Gap> {
        let (mut hasher, is_kept) = (crc32fast::Hasher::new(), room.len() == length);
        for from in (0..length).step_by(PIECE_BYTES) {
            let piece =
                &mut room[if is_kept { from } else { 0 }..][..PIECE_BYTES.min(length - from)];
            self.source.read_exact(piece)?;
            hasher.update(piece);
        }
        if hasher.finalize() == checksum { Ok(()) } else { Err(Gap::Damage) }
    }

    /// Reads a part only for its checksum, and gives that.
    pub(super) fn check(&mut self, part: usize) -> Result<u32, Gap> {
        let found = self.find(part)?;
        self.read(found, &mut vec![0; PIECE_BYTES]).map(|()| found.1)
    }
}

/// Adds parts to a file, of which it has the first `parts`.
pub(super) struct Writer {
    pub parts: usize,
    target: Target,
}

enum Target {
    Disk {
        file: File,
        _claim: Claim,
    },
    /// A host takes only whole files.
    Host(&'static dyn HostFiles, Vec<u8>),
}

impl Writer {
    /// Keeps the parts that are sound, among the first `wanted`.
    pub(super) fn to_disk(folder: &Path, claim: Claim, wanted: usize) -> io::Result<Self> {
        let sound =
            |mut reader: Reader| (0..wanted).take_while(|&it| reader.check(it).is_ok()).count();
        let parts = Reader::open(Some(folder)).map_or(0, sound);
        let mut file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(folder.join(FILE_NAME))?;
        if parts < wanted {
            file.set_len(offset(parts))?;
            file.write_all(&ENVELOPE.seal(Togyz::Bestemshe, &[]))?;
            file.seek(SeekFrom::End(0))?;
        }
        Ok(Self { parts, target: Target::Disk { file, _claim: claim } })
    }

    pub(super) fn to_host(files: &'static dyn HostFiles, wanted: usize) -> Self {
        let mut bytes = ENVELOPE.seal(Togyz::Bestemshe, &[]);
        bytes.reserve_exact(offset(wanted.min(LAYERS)) as usize);
        Self { parts: 0, target: Target::Host(files, bytes) }
    }

    pub(super) fn add(&mut self, contents: &[u8]) -> io::Result<()> {
        let target: &mut dyn Write = match &mut self.target {
            Target::Disk { file, .. } => file,
            Target::Host(_, bytes) => bytes,
        };
        target
            .write_all(bytemuck::bytes_of(&[contents.len() as u32, crc32fast::hash(contents)]))?;
        target.write_all(contents)?;
        self.parts += 1;
        Ok(())
    }

    pub(super) fn finish(self) {
        if let Target::Host(files, bytes) = self.target {
            files.write(FILE_NAME, &bytes);
        }
    }
}
