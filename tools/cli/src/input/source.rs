//! The bytes that a command's INPUT stands for.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use gomoku_ai::record::files::{Format, MAX_BYTES};

pub struct Source {
    pub bytes: Vec<u8>,
    /// What errors call it. `None` if the argument itself is the text.
    pub name: Option<String>,
}

impl Source {
    /// `-`, a file, or else the argument's own text.
    pub fn of_argument(argument: &Path) -> Result<Self> {
        let text = argument.to_string_lossy();
        if text == "-" || argument.exists() {
            return Self::of_file(argument);
        }
        let is_extension = |bytes: &[u8]| {
            (2..=5).contains(&bytes.len())
                && bytes.iter().all(u8::is_ascii_alphabetic)
                && bytes != b"pass"
        };
        let has_extension = argument
            .extension()
            .is_some_and(|e| is_extension(e.as_encoded_bytes()));
        let is_record = matches!(Format::of(text.as_bytes()), Ok(Format::Link | Format::Sgf))
            || text.contains("1/2");
        if (text.contains(['/', '\\']) || has_extension) && !is_record {
            bail!("{text}: no such file");
        }
        Ok(Self {
            bytes: text.into_owned().into(),
            name: None,
        })
    }

    /// A file, or standard input for `-`. It reads only enough of one that is over the limit to tell.
    pub fn of_file(path: &Path) -> Result<Self> {
        let is_piped = path == Path::new("-");
        let name = if is_piped {
            "standard input".into()
        } else {
            path.display().to_string()
        };
        let mut bytes = Vec::new();
        let mut read = || {
            let file: Box<dyn Read> = if is_piped {
                Box::new(io::stdin())
            } else {
                Box::new(File::open(path)?)
            };
            file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)
        };
        read().context(name.clone())?;
        Ok(Self {
            bytes,
            name: Some(name),
        })
    }

    /// Puts its name before an error.
    pub fn explain<T>(&self, result: Result<T>) -> Result<T> {
        match &self.name {
            Some(name) => result.context(name.clone()),
            None => result,
        }
    }
}
