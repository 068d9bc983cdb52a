//! The book's file: JSON, with a line for each entry. docs/book.md gives its fields.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::details::Details;
use super::{BLANK_BOARD, Book, Choice, Entry, Key, SIZE, Settings};
use crate::search::score::WIN;

const FORMAT: &str = "gomoku-book";
const VERSION: u64 = 1;

/// Why text is not a book.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    #[error("it is not an opening book")]
    Foreign,
    #[error("it is in format version {0}, and this program reads version {VERSION}")]
    Version(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// What every version begins with.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    rule: String,
    size: usize,
    settings: Settings,
    weights: u32,
    complete: bool,
}

/// The key, the best move and its score, the depth, and the other moves with theirs.
type Row = (String, usize, i32, u32, Vec<(usize, i32)>);

#[derive(Deserialize)]
struct Body {
    checksum: u32,
    entries: Vec<Row>,
    details: Option<Details>,
}

impl Book {
    pub fn to_json(&self) -> String {
        let header = Header {
            rule: self.rule.name().into(),
            size: SIZE,
            settings: self.settings,
            weights: self.weights,
            complete: self.is_complete,
        };
        let rows: Vec<_> = self.entries.iter().map(to_row).collect();
        let (header, rows, checksum) = lay_out(&header, &rows);
        let fields = &header[1..header.len() - 1];
        let details =
            Details::to_json(self).map_or(String::new(), |json| format!(",\"details\":{json}"));
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},{fields},\"checksum\":{checksum},\"entries\":[\n{rows}\n]{details}}}\n"
        )
    }

    /// # Errors
    /// Fails unless `text` is a whole, undamaged book of a known version.
    pub fn from_json(text: &str) -> Result<Self, BookError> {
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| BookError::Damaged(error.to_string());
        let label: Label =
            serde_json::from_str(text).map_err(|error| match text.contains(FORMAT) {
                true => damaged(error),
                false => BookError::Foreign,
            })?;
        match (label.format.as_deref(), label.version) {
            (Some(FORMAT), Some(VERSION)) => {}
            (Some(FORMAT), Some(version)) => return Err(BookError::Version(version)),
            _ => return Err(BookError::Foreign),
        }
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        let body: Body = serde_json::from_str(text).map_err(damaged)?;
        let refuse = |cause: String| Err(BookError::Damaged(cause));
        let (mut entries, mut keys) = (Vec::new(), BTreeSet::new());
        for (row, number) in body.entries.iter().zip(1..) {
            let Some((key, entry)) = from_row(row) else {
                return refuse(format!(
                    "entry {number} is not a position with its moves, best first"
                ));
            };
            if !keys.insert(key) {
                return refuse(format!("entry {number} repeats a position"));
            }
            entries.push((key, entry));
        }
        if lay_out(&header, &body.entries).2 != body.checksum {
            return refuse("its checksum does not match".into());
        }
        let Some(rule) = header.rule.parse().ok().filter(|_| header.size == SIZE) else {
            return refuse("its rule or board size is unknown".into());
        };
        let queue = body.details.map(|details| details.apply(&mut entries));
        Ok(Self {
            queue: (queue.transpose().map_err(BookError::Damaged)?).unwrap_or_default(),
            rule,
            settings: header.settings,
            weights: header.weights,
            is_complete: header.complete,
            entries: entries.into_iter().collect(),
        })
    }
}

/// The header and the rows as JSON, and their checksum, which so ignores a file's white space.
fn lay_out(header: &Header, rows: &[Row]) -> (String, String, u32) {
    let header = serde_json::to_string(header).expect("a header is plain data");
    let line = |row| serde_json::to_string(row).expect("a row is plain data");
    let rows = rows.iter().map(line).collect::<Vec<_>>().join(",\n");
    let checksum = crc32fast::hash([&*header, &*rows].concat().as_bytes());
    (header, rows, checksum)
}

fn to_row((key, entry): (&Key, &Entry)) -> Row {
    let pair = |choice: &Choice| (BLANK_BOARD.index_of(choice.point), choice.score);
    let (index, score) = pair(&entry.moves[0]);
    let others = entry.moves[1..].iter().map(pair).collect();
    (key.to_string(), index, score, entry.depth, others)
}

fn from_row((key, index, score, depth, others): &Row) -> Option<(Key, Entry)> {
    let key = Key::parse(key).filter(|key| key.ply() < Key::MAX_PLY)?;
    let choice = |&(index, score): &(usize, i32)| {
        let point = BLANK_BOARD.point_at(index)?;
        (!key.moves().contains(&point) && (-WIN..WIN).contains(&score))
            .then_some(Choice::new(point, score))
    };
    let best = (*index, *score);
    let moves: Vec<_> = [&best]
        .into_iter()
        .chain(others)
        .map(choice)
        .collect::<Option<_>>()?;
    let is_best_first = moves.is_sorted_by_key(|choice| -choice.score);
    is_best_first.then_some((
        key,
        Entry {
            moves,
            depth: *depth,
            has_details: false,
        },
    ))
}
