//! Training's state after an epoch: a line of JSON, the factors and the optimiser's moments as
//! `f32`, and a CRC-32. It is for resuming on the same machine, not for keeping.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_files::files;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::row::Row;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    settings: Value,
    epochs: usize,
}

pub fn save(path: &Path, settings: &Value, epochs: usize, state: [&[Row]; 2]) -> Result<()> {
    let mut bytes = serde_json::to_vec(&Header {
        version: VERSION,
        settings: settings.clone(),
        epochs,
    })?;
    bytes.push(b'\n');
    state
        .into_iter()
        .for_each(|rows| bytes.extend_from_slice(bytemuck::cast_slice(rows)));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    files::replace(path, &bytes)
}

/// Fills `state` and returns the epochs done, which are none if there is no file.
pub fn load(path: &Path, settings: &Value, state: [&mut [Row]; 2]) -> Result<usize> {
    if !path.exists() {
        return Ok(0);
    }
    parse(&files::read(path)?, settings, state)
        .with_context(|| format!("cannot resume from {}", path.display()))
}

fn parse(bytes: &[u8], settings: &Value, state: [&mut [Row]; 2]) -> Result<usize> {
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
    Ok(header.epochs)
}
