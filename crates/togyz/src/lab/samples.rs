//! Training positions, and the files that hold them.
//!
//! A file is a sealed header with the run's settings, then blocks: the number of games and of
//! samples, a CRC-32 of the samples and one of those three fields (4 bytes each), and the samples.
//! It only ever grows by whole
//! blocks, so a killed run loses at most its last one.

use std::fs::{File, OpenOptions};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use bytemuck::{Pod, Zeroable};

use super::error::{InFile, LabError, shown, write_file};
use crate::envelope::{Envelope, HEADER_BYTES};
use crate::rules::board::{Board, HOLE, KAZAN, OTHER, OWN};
use crate::{FormatError, Togyz};

const ENVELOPE: Envelope = Envelope { kind: *b"KMLK-POS", version: 1 };
/// What a run must repeat to go on with a file: the seed, the nodes, the network and the aim.
pub(super) type Settings = [u64; 4];
const FIRST_BLOCK: usize = HEADER_BYTES + size_of::<Settings>();

/// A position as its mover sees it, with what the network should say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Sample {
    /// Each side's pits and kazan.
    stones: [[u8; KAZAN + 1]; 2],
    /// The lane of the tuzdyk in each row, four bits each.
    holes: u8,
    pub(super) best_pit: u8,
    /// The expected points, in 65,535ths.
    target: u16,
}

impl Sample {
    pub(super) fn new(board: &Board, best_pit: usize, target: f64) -> Self {
        Self {
            stones: [OWN, OTHER].map(|half| std::array::from_fn(|lane| board.0[half + lane])),
            holes: board.0[OWN + HOLE] | board.0[OTHER + HOLE] << 4,
            best_pit: best_pit as u8,
            target: (target * f64::from(u16::MAX)).round() as u16,
        }
    }

    #[inline(always)]
    pub(super) fn board(&self) -> Board {
        let mut board = Board::EMPTY;
        board.0[OWN..=OWN + KAZAN].copy_from_slice(&self.stones[0]);
        board.0[OTHER..=OTHER + KAZAN].copy_from_slice(&self.stones[1]);
        (board.0[OWN + HOLE], board.0[OTHER + HOLE]) = (self.holes & 15, self.holes >> 4);
        board
    }

    #[inline(always)]
    pub(super) fn target(&self) -> f32 {
        f32::from(self.target) / f32::from(u16::MAX)
    }

    fn is_possible(&self, rules: Togyz) -> bool {
        let total: u32 = self.stones.as_flattened().iter().copied().map(u32::from).sum();
        total == 2 * u32::from(rules.half())
            && self.best_pit < rules.pits()
            && self.stones[0][usize::from(self.best_pit)] > 0
    }
}

/// What a file's whole blocks add up to.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    pub(super) rules: Togyz,
    settings: Settings,
    pub(super) games: u64,
    pub(super) samples: u64,
    bytes: u64,
}

/// Passes each whole block of a file to `take`. A last block that was cut short is left out.
pub(super) fn read(path: &Path, mut take: impl FnMut(&[Sample])) -> Result<Contents, LabError> {
    let mut file = BufReader::new(File::open(path).in_file(path)?);
    let mut next_bytes = |count: usize, bytes: &mut Vec<u8>| {
        bytes.clear();
        let read = (&mut file).take(count as u64).read_to_end(bytes);
        read.map(|read| read == count).in_file(path)
    };
    let damaged = || Err(FormatError::FormatDamaged).in_file(path);
    let mut bytes = Vec::new();
    next_bytes(FIRST_BLOCK, &mut bytes)?;
    let (rules, settings) = ENVELOPE.open(&bytes).in_file(path)?;
    let Ok(settings) = bytemuck::try_pod_read_unaligned(settings) else { return damaged() };
    let mut contents =
        Contents { rules, settings, games: 0, samples: 0, bytes: FIRST_BLOCK as u64 };

    while next_bytes(size_of::<[u32; 4]>(), &mut bytes)? {
        let [games, count, sum, header_sum]: [u32; 4] = bytemuck::pod_read_unaligned(&bytes);
        if header_sum != crc32fast::hash(&bytes[..12]) {
            return damaged();
        } else if !next_bytes(count as usize * size_of::<Sample>(), &mut bytes)? {
            break;
        }
        let samples: Vec<Sample> = bytemuck::pod_collect_to_vec(&bytes);
        if sum != crc32fast::hash(&bytes) || !samples.iter().all(|one| one.is_possible(rules)) {
            return damaged();
        }
        take(&samples);
        contents.games += u64::from(games);
        contents.samples += u64::from(count);
        contents.bytes += (size_of::<[u32; 4]>() + bytes.len()) as u64;
    }
    Ok(contents)
}

/// A file that self-play adds to.
pub(super) struct SampleFile {
    file: File,
    pub(super) contents: Contents,
}

impl SampleFile {
    /// Begins a file, or opens the one that a run with the same settings began.
    pub(super) fn open(path: &Path, rules: Togyz, settings: Settings) -> Result<Self, LabError> {
        if !path.exists() {
            write_file(path, &ENVELOPE.seal(rules, bytemuck::bytes_of(&settings)))?;
        }
        let contents = read(path, |_| ())?;
        if (contents.rules, contents.settings) != (rules, settings) {
            return Err(LabError::LabOtherSettings { path: shown(path) });
        }
        let mut file = OpenOptions::new().write(true).open(path).in_file(path)?;
        file.set_len(contents.bytes).and_then(|()| file.seek(SeekFrom::End(0))).in_file(path)?;
        Ok(Self { file, contents })
    }

    pub(super) fn append(&mut self, games: u32, samples: &[Sample]) -> io::Result<()> {
        let bytes: &[u8] = bytemuck::cast_slice(samples);
        let counts = [games, samples.len() as u32, crc32fast::hash(bytes)];
        let counts: &[u8] = bytemuck::bytes_of(&counts);
        self.file.write_all(&[counts, &crc32fast::hash(counts).to_le_bytes(), bytes].concat())?;
        self.contents.games += u64::from(games);
        self.contents.samples += samples.len() as u64;
        Ok(())
    }
}
