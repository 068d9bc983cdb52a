//! A file of finished work: a line of settings, then a JSON line for each result.
//!
//! Lines are only ever appended, so a kill can at worst leave the last one unfinished.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::files;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    settings: Value,
}

/// Holds the file locked against a second writer.
pub struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    /// Starts the file, or resumes it if it was made with the same settings. Returns what it holds.
    pub fn open<T: DeserializeOwned>(
        path: &Path,
        format: &str,
        settings: Value,
    ) -> Result<(Self, Vec<T>)> {
        let open = || {
            let mut file = File::options()
                .read(true)
                .append(true)
                .create(true)
                .open(path)?;
            file.try_lock()
                .map_err(|_| anyhow!("another run is writing it"))?;
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            let mut journal = Self {
                file,
                path: path.into(),
            };
            if bytes.is_empty() {
                journal.append(&Header {
                    format: format.into(),
                    version: VERSION,
                    settings,
                })?;
                return Ok((journal, Vec::new()));
            }
            let (earlier, results) = parse(&bytes, format)?;
            ensure!(
                earlier == settings,
                "it was made with other settings: {earlier}, not {settings}"
            );
            let kept = whole_lines(&bytes);
            journal.file.set_len(kept.len() as u64)?;
            if !kept.ends_with(b"\n") {
                journal.file.write_all(b"\n")?;
            }
            Ok((journal, results))
        };
        open().with_context(|| format!("cannot use {}", path.display()))
    }

    pub fn append(&mut self, result: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(result)? + "\n";
        self.file
            .write_all(line.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// The results in a file, which a run may still be writing.
pub fn read<T: DeserializeOwned>(path: &Path, format: &str) -> Result<Vec<T>> {
    let (_, results) = parse(&files::read(path)?, format)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(results)
}

/// All but an unfinished last line. One that lacks only its newline is whole.
fn whole_lines(bytes: &[u8]) -> &[u8] {
    let last_break = bytes.iter().rposition(|&byte| byte == b'\n');
    let (ended, last) = bytes.split_at(last_break.map_or(0, |index| index + 1));
    match serde_json::from_slice::<Value>(last) {
        Ok(Value::Array(_) | Value::Object(_)) => bytes,
        _ => ended,
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8], format: &str) -> Result<(Value, Vec<T>)> {
    let text = whole_lines(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    let mut lines = text
        .split(|&byte| byte == b'\n')
        .zip(1..)
        .filter(|(line, _)| !line.trim_ascii().is_empty());
    let header = lines
        .next()
        .and_then(|(line, _)| serde_json::from_slice::<Header>(line).ok());
    let header = header
        .filter(|header| header.format == format)
        .with_context(|| format!("it is not a {format} file"))?;
    ensure!(
        header.version == VERSION,
        "it is in format version {}, and this program reads version {VERSION}",
        header.version
    );
    let results = lines.map(|(line, number)| {
        serde_json::from_slice(line).with_context(|| format!("line {number} is damaged"))
    });
    Ok((header.settings, results.collect::<Result<_>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_last_line_counts_if_it_lacks_only_its_newline() {
        let scratch = tempfile::tempdir().unwrap();
        for (last, expected) in [("[2]", vec![[1], [2], [3]]), ("[2", vec![[1], [3]])] {
            let path = scratch.path().join(last.len().to_string());
            let open = || Journal::open::<[u8; 1]>(&path, "test", Value::Null).unwrap();
            let header = r#"{"format":"test","version":1,"settings":null}"#;
            std::fs::write(&path, format!("{header}\n[1]\n{last}")).unwrap();
            open().0.append(&[3]).unwrap();
            assert_eq!(read::<[u8; 1]>(&path, "test").unwrap(), expected);
        }
    }
}
