//! A file of finished work: a header line with the settings, then a JSON line for each result.
//!
//! Lines are only ever appended, so a kill can at worst leave the last one unfinished.

use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// One kind of journal.
pub struct Format {
    /// The `format` field of its header.
    pub name: &'static str,
    /// The version that is written. It and every earlier one are read.
    pub version: u64,
    /// What messages call the file, such as "an arena journal".
    pub title: &'static str,
    /// What messages call the program that writes it, such as "arena".
    pub writer: &'static str,
}

/// What the first line of a journal says.
#[derive(Debug, PartialEq)]
pub struct Header {
    /// The version of its format.
    pub version: u64,
    /// The settings with which it was begun.
    pub settings: Value,
}

/// A result, and where it stands in its file.
pub struct Line<T> {
    /// Counted from 1.
    pub number: usize,
    /// The bytes of the line.
    pub span: Range<u64>,
    /// What the line holds.
    pub result: T,
}

/// A journal that is open for writing, and locked against a second writer.
pub struct Journal {
    file: File,
    path: PathBuf,
    header: Header,
    /// The length of the part that is kept. A kill may have left part of a line after it.
    intact_bytes: u64,
    /// What has to come before the next result: the header, or a missing newline.
    owed: String,
}

impl Journal {
    /// Locks the file and gives `each` its results. A new one has none, and gets `settings`. Whether
    /// an old one's settings will do is for the caller to say: nothing changes before the first `append`.
    pub fn open<T: DeserializeOwned>(
        path: &Path,
        format: &Format,
        settings: &Value,
        each: impl FnMut(Line<T>) -> Result<()>,
    ) -> Result<Self> {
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
        let Format { name, version, .. } = *format;
        let first_line = json!({ "format": name, "version": version, "settings": settings });
        let first_line = format!("{first_line}\n");
        let mut start = Vec::new();
        (&file)
            .take(first_line.len() as u64 + 1)
            .read_to_end(&mut start)?;
        // A kill may have cut the header itself short.
        let (header, intact_bytes, owed) = if first_line.as_bytes().starts_with(&start) {
            let settings = settings.clone();
            (Header { version, settings }, 0, first_line)
        } else {
            file.rewind()?;
            let mut lines = Lines::new(&file);
            let header = lines.read(format, each)?;
            let owed = if lines.is_ended { "" } else { "\n" };
            (header, lines.end, owed.into())
        };
        Ok(Self {
            file,
            path: path.into(),
            header,
            intact_bytes,
            owed,
        })
    }

    /// Starts the file, or resumes it if it was begun with exactly these settings. `each` gets the
    /// results that it holds.
    pub fn resume<T: DeserializeOwned>(
        path: &Path,
        format: &Format,
        settings: &Value,
        mut each: impl FnMut(T),
    ) -> Result<Self> {
        let mut resume = || {
            let mut journal = Self::open(path, format, settings, |line| {
                each(line.result);
                Ok(())
            })?;
            let earlier = &journal.header.settings;
            ensure!(
                earlier == settings,
                "it was made with other settings: {earlier}, not {settings}"
            );
            journal.write("")?;
            Ok(journal)
        };
        resume().with_context(|| format!("cannot use {}", path.display()))
    }

    /// The header that the file has, or will get if it is new.
    pub fn header(&self) -> &Header {
        &self.header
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

/// Gives `each` the results in a file, which a run may still be writing. Only one is in memory at a time.
pub fn read<T: DeserializeOwned>(
    path: &Path,
    format: &Format,
    each: impl FnMut(Line<T>) -> Result<()>,
) -> Result<()> {
    let read = || Lines::new(&File::open(path)?).read(format, each).map(drop);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The lines of a file, but for an unfinished last one. One that lacks only its newline is whole.
struct Lines<'a> {
    reader: BufReader<&'a File>,
    number: usize,
    /// Where the last whole line ends, and whether it has its newline.
    end: u64,
    is_ended: bool,
}

impl<'a> Lines<'a> {
    fn new(file: &'a File) -> Self {
        Self {
            reader: BufReader::new(file),
            number: 0,
            end: 0,
            is_ended: true,
        }
    }

    fn read<T: DeserializeOwned>(
        &mut self,
        format: &Format,
        mut each: impl FnMut(Line<T>) -> Result<()>,
    ) -> Result<Header> {
        let mut header = self
            .next()?
            .and_then(|line| serde_json::from_str::<Value>(&line.result).ok())
            .filter(|header| header["format"] == format.name)
            .with_context(|| format!("it is not {}: choose another file", format.title))?;
        let (found, newest) = (&header["version"], format.version);
        let Some(version) = found.as_u64().filter(|found| (1..=newest).contains(found)) else {
            bail!("it is in format version {found}, and this program reads up to version {newest}");
        };
        while let Some(Line {
            number,
            span,
            result,
        }) = self.next()?
        {
            let result = serde_json::from_str(&result).with_context(|| damaged_line(number))?;
            each(Line {
                number,
                span,
                result,
            })?;
        }
        let settings = header["settings"].take();
        Ok(Header { version, settings })
    }

    /// The next line that is not blank.
    fn next(&mut self) -> Result<Option<Line<String>>> {
        // What follows a line without its newline is the rest of that line, written since.
        while self.is_ended {
            let mut bytes = Vec::new();
            self.reader.read_until(b'\n', &mut bytes)?;
            let text = String::from_utf8_lossy(&bytes);
            // An editor may have added a byte order mark.
            let text = text.trim_start_matches('\u{feff}').trim();
            let is_whole = || {
                matches!(
                    serde_json::from_str(text),
                    Ok(Value::Array(_) | Value::Object(_))
                )
            };
            if !bytes.ends_with(b"\n") && !is_whole() {
                break;
            }
            let span = self.end..self.end + bytes.len() as u64;
            (self.number, self.end, self.is_ended) =
                (self.number + 1, span.end, bytes.ends_with(b"\n"));
            if !text.is_empty() {
                return Ok(Some(Line {
                    number: self.number,
                    span,
                    result: text.into(),
                }));
            }
        }
        Ok(None)
    }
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
        version: 1,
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
            let mut results: Vec<[u8; 1]> = Vec::new();
            let mut journal =
                Journal::resume(&path, &FORMAT, &Value::Null, |result| results.push(result))
                    .unwrap();
            assert_eq!(results, [[1], [2]][..cut.matches(']').count()], "{cut}");
            journal.append(&[3]).unwrap();
            drop(journal);
            results.push([3]);
            let (text, mut found) = (fs::read_to_string(&path).unwrap(), Vec::new());
            let keep = |line: Line<[u8; 1]>| {
                let span = line.span.start as usize..line.span.end as usize;
                assert_eq!(text[span], format!("{:?}\n", line.result));
                found.push(line.result);
                Ok(())
            };
            read(&path, &FORMAT, keep).unwrap();
            assert_eq!(found, results, "{cut}");
        }
    }

    #[test]
    fn opening_a_journal_changes_nothing_in_it() {
        let scratch = tempfile::tempdir().unwrap();
        let (path, cut) = (scratch.path().join("file"), format!("{HEADER}\n[1]\n[2"));
        fs::write(&path, &cut).unwrap();
        let mut lines = Vec::new();
        let keep = |line: Line<[u8; 1]>| {
            lines.push((line.number, line.result));
            Ok(())
        };
        let journal = Journal::open(&path, &FORMAT, &json!("other"), keep).unwrap();
        assert_eq!(
            (&journal.header().settings, lines),
            (&Value::Null, vec![(2, [1])])
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), cut);
    }
}
