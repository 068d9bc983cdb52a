//! Training's state: a line of JSON, the factors and the optimiser's moments as
//! `f32`, and a CRC-32. It is for resuming on the same machine, not for keeping.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_files::files;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::loss::Mean;
use super::row::Row;

const VERSION: u32 = 4;

/// How far a run has come.
#[derive(Default, Clone, Serialize, Deserialize)]
pub struct Place {
    pub epochs: usize,
    pub steps: usize,
    /// The chunks of games that are done in the present epoch, and their losses.
    pub chunks: usize,
    pub losses: Mean,
}

impl Place {
    /// Returns the losses of the epoch that ends.
    pub fn end_epoch(&mut self) -> Mean {
        self.epochs += 1;
        self.chunks = 0;
        std::mem::take(&mut self.losses)
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    settings: Value,
    #[serde(default)]
    place: Place,
}

pub fn save(path: &Path, settings: &Value, place: &Place, state: [&[Row]; 2]) -> Result<()> {
    let mut bytes = serde_json::to_vec(&Header {
        version: VERSION,
        settings: settings.clone(),
        place: place.clone(),
    })?;
    bytes.push(b'\n');
    state
        .into_iter()
        .for_each(|rows| bytes.extend_from_slice(bytemuck::cast_slice(rows)));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    files::replace(path, &bytes)
}

/// Fills `state` and returns the place, which is the start if there is no file.
pub fn load(path: &Path, settings: &Value, state: [&mut [Row]; 2]) -> Result<Place> {
    if !path.exists() {
        return Ok(Place::default());
    }
    parse(&files::read(path)?, settings, state)
        .with_context(|| format!("cannot resume from {}", path.display()))
}

fn parse(bytes: &[u8], settings: &Value, state: [&mut [Row]; 2]) -> Result<Place> {
    let whole = bytes
        .split_last_chunk()
        .filter(|(content, checksum)| crc32fast::hash(content).to_le_bytes() == **checksum);
    let (content, _) = whole.context("it is damaged")?;
    let line_end = content
        .iter()
        .position(|&byte| byte == b'\n')
        .context("it is damaged")?;
    let header: Header = serde_json::from_slice(&content[..line_end])?;
    ensure!(
        header.version == VERSION,
        "it is in format version {}, and this program reads version {VERSION}",
        header.version
    );
    ensure!(
        header.settings == *settings,
        "it was made with other settings or games: {}, not {settings}",
        header.settings
    );
    let mut rest = &content[line_end + 1..];
    for rows in state {
        let target: &mut [u8] = bytemuck::cast_slice_mut(rows);
        target.copy_from_slice(
            rest.split_off(..target.len())
                .context("it is for another network")?,
        );
    }
    Ok(header.place)
}
