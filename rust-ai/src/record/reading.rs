//! Reading a record of any format.

use std::io::Read;

use flate2::bufread::MultiGzDecoder;

use super::collection::Collection;
use super::draft::{Entry, Options};
use super::formats::Format;
use super::limits::{MAX_COLLECTION_BYTES, ensure_size};
use super::problem::{Note, Problem};

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b\x08";

/// All that a record holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// Never empty.
    pub games: Vec<Entry>,
    /// On the record as a whole.
    pub notes: Vec<Note>,
}

impl Reading {
    /// # Errors
    /// Fails as [`read_each`] does.
    pub fn of(bytes: &[u8], options: Options) -> Result<Self, Problem> {
        let mut games = Vec::new();
        let notes = read_each(bytes, options, |entry| {
            games.push(entry);
            Ok(())
        })?;
        Ok(Self { games, notes })
    }
}

/// Gives `receive` each game, good or bad, and returns the notes on the record as a whole. It tells
/// the format from the content, takes linear time, and holds one game at once.
///
/// # Errors
/// Fails if `bytes` are no record or hold no game, if a limit is passed, or if `receive` fails.
pub fn read_each(
    bytes: &[u8],
    options: Options,
    mut receive: impl FnMut(Entry) -> Result<(), Problem>,
) -> Result<Vec<Note>, Problem> {
    ensure_size(bytes.len(), MAX_COLLECTION_BYTES)?;
    let is_packed = bytes.starts_with(GZIP_SIGNATURE);
    let unpacked = is_packed.then(|| unpack(bytes)).transpose()?;
    let bytes = unpacked.as_deref().unwrap_or(bytes);
    let mut collection = Collection::new(options, &mut receive);
    Format::of(bytes, options.encoding)?.read(bytes, &mut collection)?;
    collection.finish()
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, Problem> {
    let (mut rest, mut bytes) = (packed, Vec::new());
    let read = MultiGzDecoder::new(&mut rest)
        .take(MAX_COLLECTION_BYTES as u64 + 1)
        .read_to_end(&mut bytes);
    ensure_size(
        read.map_err(|_| Problem::Damaged {
            byte: packed.len() - rest.len(),
        })?,
        MAX_COLLECTION_BYTES,
    )?;
    Ok(bytes)
}
