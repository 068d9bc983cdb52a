//! A list with a position on each line. It is read as it is used, so it may be of any length.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use gomoku_ai::record::files::{
    Decoder, Format, Note, Options, is_blank_or_comment, read_list_line,
};
use serde_json::Value;

use super::item::Item;
use super::json;
use super::source::Source;

/// Far above any position: a full 22x22 board takes 4 KB.
const MAX_LINE_BYTES: usize = 1 << 20;

pub struct List {
    /// Whether it is JSON, which is answered in kind.
    pub is_json: bool,
    /// How many positions it has, if it is short enough to tell.
    pub length: Option<usize>,
    /// On its encoding.
    pub notes: Vec<Note>,
    options: Options,
    /// One JSON object over several lines is one position.
    whole: Option<String>,
    lines: Lines,
}

impl List {
    /// Whether `source` is a list, and no record.
    pub fn fits(source: &Source, options: Options) -> bool {
        let is_json = |line: &str| {
            let inside = line.trim().strip_prefix(['{', '[']).map(str::trim_start);
            inside.is_some_and(|inside| {
                inside.is_empty() || inside.starts_with(['"', '\'', '{', '}'])
            })
        };
        match Format::of(&source.head, options.encoding) {
            Ok(Format::List) => true,
            Ok(Format::Text) => {
                let head = Decoder::new(&source.head, options.encoding).decode(&source.head);
                is_jsonl(source) || filled(&head).take(2).any(is_json)
            }
            _ => false,
        }
    }

    pub fn open(source: Source, options: Options) -> Result<Self> {
        let mut decoder = Decoder::new(&source.head, options.encoding);
        let head = decoder.decode(&source.head);
        let first = filled(&head).next().unwrap_or_default().trim();
        ensure!(!first.contains('\0'), "it is not text");
        let mut length = source.is_whole().then(|| filled(&head).count());
        ensure!(length != Some(0), "there is no position in it");
        let mut whole = None;
        if length > Some(1) {
            let value = serde_json::from_str::<Value>(&head).unwrap_or_default();
            ensure!(
                !value.is_array(),
                "line 1: it is one JSON array: write one object a line instead"
            );
            if value.is_object() || (!is_jsonl(&source) && first == "{") {
                (whole, length) = (Some(head.to_string()), Some(1));
            }
        }
        // A head that is cut in the middle of a character only seems damaged.
        let is_true = |note: &Note| source.is_whole() || !matches!(note, Note::TextDamaged { .. });
        let notes = decoder.notes().filter(is_true).collect();
        let is_json = is_jsonl(&source) || first.starts_with('{');
        let bytes = if whole.is_some() {
            Box::new(io::empty())
        } else {
            source.into_reader()
        };
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(decoder.encoding()))
            .build(bytes);
        let lines = Lines {
            reader: Box::new(BufReader::new(text)),
            number: 0,
            is_after_return: false,
        };
        Ok(Self {
            is_json,
            length,
            notes,
            options,
            whole,
            lines,
        })
    }

    fn read(&self, text: &str) -> Item {
        match text.starts_with(['{', '[']) {
            true => json::read(text, self.options),
            false => read_list_line(text, self.options).into(),
        }
    }
}

impl Iterator for List {
    type Item = io::Result<Item>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(text) = self.whole.take() {
            return Some(Ok(self.read(text.trim())));
        }
        loop {
            let bytes = match self.lines.next().transpose()? {
                Ok(bytes) => bytes,
                Err(error) => return Some(Err(error)),
            };
            let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
            let item = if bytes.len() > MAX_LINE_BYTES {
                let problem = anyhow!(
                    "it is longer than the limit of {} MB for a line",
                    MAX_LINE_BYTES >> 20
                );
                Item {
                    problem: Some(problem),
                    ..Item::default()
                }
            } else if is_blank_or_comment(&text) {
                continue;
            } else {
                self.read(text.trim())
            };
            return Some(Ok(Item {
                line: Some(self.lines.number),
                ..item
            }));
        }
    }
}

/// Lines that end in LF, CR or both.
struct Lines {
    reader: Box<dyn BufRead>,
    /// Of the line that was read last.
    number: usize,
    is_after_return: bool,
}

impl Lines {
    /// Of an overlong line, it keeps only enough to tell.
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        if std::mem::take(&mut self.is_after_return) && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        self.number += 1;
        loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                return Ok(Some(line).filter(|line| !line.is_empty()));
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let part = &buffer[..end.unwrap_or(buffer.len())];
            part.take((MAX_LINE_BYTES + 1 - line.len()) as u64)
                .read_to_end(&mut line)?;
            self.is_after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let length = part.len() + usize::from(end.is_some());
            self.reader.consume(length);
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

fn filled(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !is_blank_or_comment(line))
}

fn is_jsonl(source: &Source) -> bool {
    let name = source.name.as_deref().unwrap_or_default();
    name.to_ascii_lowercase().ends_with(".jsonl")
}
