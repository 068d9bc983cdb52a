//! The file that lets a match resume: a line of settings, then a line for each finished game.

use std::collections::HashSet;
use std::fs::{File, TryLockError};
use std::io::{Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_ai::record::parse_game;
use serde_json::{Value, json};

use super::record::Record;
use crate::input::Variant;

const FORMAT: &str = "gomoku-arena";
const VERSION: u64 = 1;

pub struct Journal {
    file: File,
    header: String,
    /// The length of the part that is whole. A kill may have left part of a line after it.
    intact_bytes: u64,
    /// Whether another build of this program played its games, as `self`.
    pub is_from_other_build: bool,
}

impl Journal {
    /// Locks the file and reads its games. Nothing in it changes before the first `append`.
    pub fn open(path: &Path, settings: &Value, variant: Variant) -> Result<(Self, Vec<Record>)> {
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        ensure!(file.metadata()?.is_file(), "it is not a regular file");
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another arena is using it");
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let header = json!({ "format": FORMAT, "version": VERSION, "settings": settings })
            .to_string()
            + "\n";
        let intact_bytes = bytes
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        let (records, is_from_other_build) = match header.as_bytes().starts_with(&bytes) {
            true => (Vec::new(), false),
            false => read_records(
                &String::from_utf8_lossy(&bytes[..intact_bytes]),
                settings,
                variant,
            )?,
        };
        Ok((
            Self {
                file,
                header,
                intact_bytes: intact_bytes as u64,
                is_from_other_build,
            },
            records,
        ))
    }

    /// Returns once the game is on the disk.
    pub fn append(&mut self, record: &Record) -> Result<()> {
        let header = if self.intact_bytes == 0 {
            &self.header
        } else {
            ""
        };
        let text = format!("{header}{}\n", serde_json::to_string(record)?);
        self.file.set_len(self.intact_bytes)?;
        self.file.seek(std::io::SeekFrom::End(0))?;
        self.file.write_all(text.as_bytes())?;
        self.intact_bytes += text.len() as u64;
        Ok(self.file.sync_data()?)
    }
}

/// The games, and whether another build of this program played them.
fn read_records(text: &str, settings: &Value, variant: Variant) -> Result<(Vec<Record>, bool)> {
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.trim().is_empty());
    let header = lines
        .next()
        .and_then(|(line, _)| serde_json::from_str::<Value>(line).ok());
    let header = header.filter(|header| header["format"] == FORMAT);
    let header = header.context("it exists and is not an arena journal: choose another name")?;
    let version = &header["version"];
    ensure!(
        version == VERSION,
        "it has version {version}, and this program reads version {VERSION}"
    );
    let [(old, old_build), (new, new_build)] = [&header["settings"], settings].map(split_off_build);
    if let Some(change) = first_difference("", &old, &new) {
        bail!("it is for another match ({change}): restore that, or choose another name");
    }
    let mut seen = HashSet::new();
    let read = |(line, number): (&str, usize)| {
        let mut check = || {
            let record: Record = serde_json::from_str(line)?;
            let game = parse_game(&record.moves, variant.rule, variant.size)?;
            ensure!(
                record.opening <= game.moves().len(),
                "the opening is longer than the game"
            );
            ensure!(seen.insert(record.game), "the game is there twice");
            Ok(record)
        };
        check().with_context(|| format!("line {number} is damaged"))
    };
    Ok((
        lines.map(read).collect::<Result<_>>()?,
        old_build != new_build,
    ))
}

/// The settings without the checksum of this program itself, and that checksum if it is an engine.
fn split_off_build(settings: &Value) -> (Value, Option<Value>) {
    let (mut rest, mut build) = (settings.clone(), None);
    let engines = rest.get_mut("engines").and_then(Value::as_array_mut);
    for engine in engines
        .into_iter()
        .flatten()
        .filter(|engine| engine["kind"]["own"].is_object())
    {
        build = engine.pointer_mut("/programChecksums/0").map(Value::take);
    }
    (rest, build)
}

/// A missing field equals a null one, so that a later version can add settings.
fn first_difference(path: &str, old: &Value, new: &Value) -> Option<String> {
    let inner = |key: &dyn ToString| format!("{path}.{}", key.to_string());
    match (old, new) {
        (Value::Object(a), Value::Object(b)) => a
            .keys()
            .chain(b.keys())
            .find_map(|key| first_difference(&inner(key), &old[key], &new[key])),
        (Value::Array(a), Value::Array(b)) => (0..a.len().max(b.len()))
            .find_map(|at| first_difference(&inner(&(at + 1)), &old[at], &new[at])),
        _ => (old != new).then(|| {
            format!(
                "{} was {old} and is now {new}",
                path.trim_start_matches('.')
            )
        }),
    }
}
