//! The part of a book's file that holds what each position's own search found.
//!
//! It is optional and has a checksum of its own, so a reader that knows only `entries` can read
//! every book.

use serde::{Deserialize, Serialize};

use super::{Book, Choice, Entry, Key, Resistance};
use crate::search::score::{PROVEN, WIN};

/// The longest win that a score can stand for.
const MAX_PLIES: u16 = (WIN - PROVEN - 1) as u16;

/// A proof's nodes and plies, and the games and their points.
type ResistanceRow = (u64, Option<u16>, u32, u32);
/// A move's own score, whether that is an upper bound, its appeal and its resistance.
type MoveRow = (i32, bool, u8, Option<ResistanceRow>);

#[derive(Serialize, Deserialize)]
pub(super) struct Details {
    checksum: u32,
    queue: Vec<String>,
    /// In the order of the entries and their moves.
    moves: Vec<Option<Vec<MoveRow>>>,
}

impl Details {
    /// As a JSON object with a line for each entry, or `None` if the book has no details.
    pub fn to_json(book: &Book) -> Option<String> {
        let rows = |entry: &Entry| entry.moves.iter().map(to_row).collect();
        let entries = book.entries.values();
        let details = Self {
            checksum: 0,
            queue: book.queue.iter().map(Key::to_string).collect(),
            moves: (entries.map(|entry| entry.has_details.then(|| rows(entry)))).collect(),
        };
        let (queue, moves, checksum) = details.lay_out();
        (!details.queue.is_empty() || details.moves.iter().any(Option::is_some)).then(|| {
            format!("{{\"checksum\":{checksum},\"queue\":{queue},\"moves\":[\n{moves}\n]}}")
        })
    }

    /// Adds the details to `entries`, which are in the file's order, and returns the queue.
    pub fn apply(&self, entries: &mut [(Key, Entry)]) -> Result<Vec<Key>, String> {
        if self.lay_out().2 != self.checksum {
            return Err("the checksum of its details does not match".into());
        }
        if self.moves.len() != entries.len() {
            return Err("its details are for other entries".into());
        }
        for (((_, entry), rows), number) in entries.iter_mut().zip(&self.moves).zip(1..) {
            let Some(rows) = rows else { continue };
            let moves = entry.moves.iter().zip(rows);
            entry.moves = (moves.map(|(choice, row)| from_row(choice, row)))
                .collect::<Option<_>>()
                .filter(|_| rows.len() == entry.moves.len())
                .ok_or_else(|| format!("the details of entry {number} do not fit its moves"))?;
            entry.has_details = true;
        }
        let position = |text: &String| Key::parse(text).filter(|key| key.ply() < Key::MAX_PLY);
        let queue: Option<_> = self.queue.iter().map(position).collect();
        queue.ok_or_else(|| "its queue holds something that is not a position".into())
    }

    /// The queue and the moves as JSON, and their checksum.
    fn lay_out(&self) -> (String, String, u32) {
        let queue = serde_json::to_string(&self.queue).expect("a queue is plain data");
        let line = |row| serde_json::to_string(row).expect("a row is plain data");
        let moves = self.moves.iter().map(line).collect::<Vec<_>>().join(",\n");
        let checksum = crc32fast::hash([&*queue, &*moves].concat().as_bytes());
        (queue, moves, checksum)
    }
}

fn to_row(choice: &Choice) -> MoveRow {
    let resistance = (choice.resistance).map(|r| (r.proof_nodes, r.proof_plies, r.games, r.points));
    let Choice {
        own_score,
        is_upper_bound,
        appeal,
        ..
    } = *choice;
    (own_score, is_upper_bound, appeal, resistance)
}

fn from_row(choice: &Choice, row: &MoveRow) -> Option<Choice> {
    let &(own_score, is_upper_bound, appeal, resistance) = row;
    let is_sound = |(_, plies, games, points): ResistanceRow| {
        plies.is_none_or(|plies| (1..=MAX_PLIES).contains(&plies))
            && u64::from(points) <= 100 * u64::from(games)
    };
    let is_valid =
        (-WIN..WIN).contains(&own_score) && appeal <= 100 && resistance.is_none_or(is_sound);
    is_valid.then_some(Choice {
        own_score,
        is_upper_bound,
        appeal,
        resistance: resistance.map(|(proof_nodes, proof_plies, games, points)| Resistance {
            proof_nodes,
            proof_plies,
            games,
            points,
        }),
        ..*choice
    })
}
