//! The bytes that a command's INPUT stands for.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_ai::record::files::{Format, MAX_COLLECTION_BYTES, Problem, SNIFFED_BYTES};

/// Enough to tell the format and the encoding by, and to hold most lists whole.
const HEAD_BYTES: usize = 16 * SNIFFED_BYTES;

pub struct Source {
    /// Its start, which has been read.
    pub head: Vec<u8>,
    /// `None` if the head is all of it.
    tail: Option<Box<dyn Read>>,
    /// Its length, if it is a file that tells.
    length: usize,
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
        let format = Format::of(text.as_bytes(), None);
        let is_record = matches!(format, Ok(Format::Link | Format::Sgf))
            || text.contains("1/2")
            || text.contains('\n');
        if (text.contains(['/', '\\']) || has_extension) && !is_record {
            bail!("{text}: no such file");
        }
        Ok(Self {
            head: text.into_owned().into(),
            tail: None,
            length: 0,
            name: None,
        })
    }

    /// A file, or standard input for `-`.
    pub fn of_file(path: &Path) -> Result<Self> {
        let is_piped = path == Path::new("-");
        let name = if is_piped {
            "standard input".into()
        } else {
            path.display().to_string()
        };
        let open = || -> io::Result<Self> {
            let (mut reader, length): (Box<dyn Read>, _) = if is_piped {
                (Box::new(io::stdin()), 0)
            } else {
                let file = File::open(path)?;
                let length = file.metadata()?.len();
                (
                    Box::new(file),
                    usize::try_from(length).unwrap_or(usize::MAX),
                )
            };
            let mut head = Vec::new();
            reader
                .by_ref()
                .take(HEAD_BYTES as u64)
                .read_to_end(&mut head)?;
            let tail = (head.len() == HEAD_BYTES).then_some(reader);
            Ok(Self {
                head,
                tail,
                length,
                name: Some(name.clone()),
            })
        };
        open().with_context(|| name.clone())
    }

    pub fn is_whole(&self) -> bool {
        self.tail.is_none()
    }

    pub fn into_reader(self) -> Box<dyn Read> {
        Box::new(Cursor::new(self.head).chain(self.tail.unwrap_or(Box::new(io::empty()))))
    }

    /// All of it. Of a stream that is over the limit, it reads only enough for the reader to tell.
    pub fn into_bytes(self) -> Result<Vec<u8>> {
        let limit = MAX_COLLECTION_BYTES >> 20;
        ensure!(
            self.length <= MAX_COLLECTION_BYTES,
            Problem::TooLarge { limit }
        );
        let mut bytes = Vec::with_capacity(self.length);
        self.into_reader()
            .take(MAX_COLLECTION_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
