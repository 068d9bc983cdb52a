//! A file of finished work: a header line with the settings, then a JSON line for each result.
//!
//! Lines are only ever appended, so a kill can at worst leave the last one unfinished.

use std::fs::{File, TryLockError};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::files;

const VERSION: u32 = 1;

/// One kind of journal.
pub struct Format {
    /// The `format` field of its header.
    pub name: &'static str,
    /// What messages call the file, such as "an arena journal".
    pub title: &'static str,
    /// What messages call the program that writes it, such as "arena".
    pub writer: &'static str,
}

/// What a journal holds.
pub struct Contents<T> {
    /// The settings with which it was begun.
    pub settings: Value,
    /// Each result, after the number of its line.
    pub lines: Vec<(usize, T)>,
}

impl<T> Contents<T> {
    /// The results alone.
    pub fn into_results(self) -> Vec<T> {
        self.lines.into_iter().map(|(_, result)| result).collect()
    }
}

/// A journal that is open for writing, and locked against a second writer.
pub struct Journal {
    file: File,
    path: PathBuf,
    /// The length of the part that is kept. A kill may have left part of a line after it.
    intact_bytes: u64,
    /// What has to come before the next result: the header, or a missing newline.
    owed: String,
}

impl Journal {
    /// Locks the file and reads it. A new one is empty, and gets `settings`. Whether an old one's
    /// settings will do is for the caller to say: nothing changes before the first `append`.
    pub fn open<T: DeserializeOwned>(
        path: &Path,
        format: &Format,
        settings: &Value,
    ) -> Result<(Self, Contents<T>)> {
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        ensure!(file.metadata()?.is_file(), "it is not a regular file");
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another {} is using it", format.writer);
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let header = json!({ "format": format.name, "version": VERSION, "settings": settings });
        let header = format!("{header}\n");
        // A kill may have cut the header itself short.
        let (contents, intact, owed) = if header.as_bytes().starts_with(&bytes) {
            let (settings, lines) = (settings.clone(), Vec::new());
            (Contents { settings, lines }, &[][..], header)
        } else {
            let intact = whole_lines(&bytes);
            let owed = if intact.ends_with(b"\n") { "" } else { "\n" };
            (parse(&bytes, format)?, intact, owed.into())
        };
        let journal = Self {
            file,
            path: path.into(),
            intact_bytes: intact.len() as u64,
            owed,
        };
        Ok((journal, contents))
    }

    /// Starts the file, or resumes it if it was begun with exactly these settings.
    pub fn resume<T: DeserializeOwned>(
        path: &Path,
        format: &Format,
        settings: &Value,
    ) -> Result<(Self, Vec<T>)> {
        let resume = || {
            let (mut journal, contents) = Self::open(path, format, settings)?;
            let earlier = &contents.settings;
            ensure!(
                earlier == settings,
                "it was made with other settings: {earlier}, not {settings}"
            );
            journal.write("")?;
            Ok((journal, contents.into_results()))
        };
        resume().with_context(|| format!("cannot use {}", path.display()))
    }

    /// Adds a result. It then survives a kill, and after [`Journal::sync`] a power cut too.
    pub fn append(&mut self, result: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(result)? + "\n";
        self.write(&line)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Returns once all that was appended is on the disk.
    pub fn sync(&self) -> Result<()> {
        Ok(self.file.sync_data()?)
    }

    fn write(&mut self, lines: &str) -> std::io::Result<()> {
        let text = format!("{}{lines}", self.owed);
        self.file.set_len(self.intact_bytes)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(text.as_bytes())?;
        self.intact_bytes += text.len() as u64;
        self.owed.clear();
        Ok(())
    }
}

/// The results in a file, which a run may still be writing.
pub fn read<T: DeserializeOwned>(path: &Path, format: &Format) -> Result<Vec<T>> {
    let contents = parse(&files::read(path)?, format)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(contents.into_results())
}

/// All but an unfinished last line. One that lacks only its newline is whole.
fn whole_lines(bytes: &[u8]) -> &[u8] {
    let last_break = bytes.iter().rposition(|&byte| byte == b'\n');
    let (ended, last) = bytes.split_at(last_break.map_or(0, |index| index + 1));
    match serde_json::from_slice::<Value>(without_mark(last)) {
        Ok(Value::Array(_) | Value::Object(_)) => bytes,
        _ => ended,
    }
}

/// An editor may have added a byte order mark.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

fn parse<T: DeserializeOwned>(bytes: &[u8], format: &Format) -> Result<Contents<T>> {
    let text = String::from_utf8_lossy(without_mark(whole_lines(bytes)));
    let mut lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let mut header = lines
        .next()
        .and_then(|(_, line)| serde_json::from_str::<Value>(line).ok())
        .filter(|header| header["format"] == format.name)
        .with_context(|| format!("it is not {}: choose another file", format.title))?;
    let version = &header["version"];
    ensure!(
        version == VERSION,
        "it is in format version {version}, and this program reads version {VERSION}"
    );
    let read = |(number, line)| {
        let result = serde_json::from_str(line).with_context(|| damaged_line(number))?;
        Ok((number, result))
    };
    Ok(Contents {
        settings: header["settings"].take(),
        lines: lines.map(read).collect::<Result<_>>()?,
    })
}

/// What to say of a line whose result makes no sense.
pub fn damaged_line(number: usize) -> String {
    format!("line {number} is damaged")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const FORMAT: Format = Format {
        name: "test",
        title: "a test journal",
        writer: "test",
    };
    const HEADER: &str = r#"{"format":"test","version":1,"settings":null}"#;

    #[test]
    fn a_journal_cut_off_at_any_byte_keeps_its_whole_results_and_goes_on() {
        let scratch = tempfile::tempdir().unwrap();
        let (path, whole) = (scratch.path().join("file"), format!("{HEADER}\n[1]\n[2]\n"));
        for length in 0..=whole.len() {
            let cut = &whole[..length];
            fs::write(&path, cut).unwrap();
            let (mut journal, mut results) =
                Journal::resume::<[u8; 1]>(&path, &FORMAT, &Value::Null).unwrap();
            assert_eq!(results, [[1], [2]][..cut.matches(']').count()], "{cut}");
            journal.append(&[3]).unwrap();
            drop(journal);
            results.push([3]);
            assert_eq!(read::<[u8; 1]>(&path, &FORMAT).unwrap(), results, "{cut}");
        }
    }

    #[test]
    fn opening_a_journal_changes_nothing_in_it() {
        let scratch = tempfile::tempdir().unwrap();
        let (path, cut) = (scratch.path().join("file"), format!("{HEADER}\n[1]\n[2"));
        fs::write(&path, &cut).unwrap();
        let (_, contents) = Journal::open::<[u8; 1]>(&path, &FORMAT, &json!("other")).unwrap();
        assert_eq!(
            (contents.settings, contents.lines),
            (Value::Null, vec![(2, [1])])
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), cut);
    }
}
