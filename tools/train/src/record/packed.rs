//! A game as a line of a file.
//!
//! In version 2 a line is `[id, rule, size, result, plies]`. The plies are little-endian 16-bit
//! words, in Base64. Each move is a word, which holds its point. If it has the bit [`SEARCHED`], the
//! next word is the score. If it has [`STRAYED`] too, the word after that is the best move.
//!
//! In version 1 a line is a [`Record`] as a JSON object.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};

use super::Record;

const SEARCHED: u16 = 1 << 15;
const STRAYED: u16 = 1 << 14;

/// A line in either version.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "it is not a game")]
enum Line {
    Packed(u64, String, usize, f32, String),
    Plain(Record),
}

/// A game that is read from a line of either version.
#[derive(Deserialize)]
#[serde(try_from = "Line")]
pub struct Stored(pub Record);

impl Record {
    /// What to write to a file of that version.
    pub fn to_line(&self, version: u64) -> impl Serialize {
        if version == 1 {
            return Line::Plain(self.clone());
        }
        let plies = BASE64.encode(self.plies());
        Line::Packed(self.id, self.rule.clone(), self.size, self.result, plies)
    }

    /// The moves and searches as bytes.
    pub fn plies(&self) -> Vec<u8> {
        let mut words = Vec::new();
        for (&played, &search) in self.moves.iter().zip(&self.searches) {
            let point = played as u16;
            match search {
                None => words.push(point),
                Some((best, score)) if best == played => {
                    words.extend([point | SEARCHED, score as u16])
                }
                Some((best, score)) => {
                    words.extend([point | SEARCHED | STRAYED, score as u16, best as u16])
                }
            }
        }
        words.into_iter().flat_map(u16::to_le_bytes).collect()
    }
}

impl TryFrom<Line> for Stored {
    type Error = anyhow::Error;

    fn try_from(line: Line) -> Result<Self> {
        let (id, rule, size, result, plies) = match line {
            Line::Plain(record) => return Ok(Self(record)),
            Line::Packed(id, rule, size, result, plies) => {
                (id, rule, size, result, BASE64.decode(plies)?)
            }
        };
        let (mut moves, mut searches, mut rest) = (Vec::new(), Vec::new(), &plies[..]);
        while !rest.is_empty() {
            let word = take_word(&mut rest)?;
            let played = word & !(SEARCHED | STRAYED);
            let mut search = None;
            if word & SEARCHED != 0 {
                let score = take_word(&mut rest)? as i16;
                let best = if word & STRAYED == 0 {
                    played
                } else {
                    take_word(&mut rest)?
                };
                search = Some((best.into(), score.into()));
            }
            moves.push(played.into());
            searches.push(search);
        }
        Ok(Self(Record {
            id,
            rule,
            size,
            moves,
            searches,
            result,
        }))
    }
}

fn take_word(bytes: &mut &[u8]) -> Result<u16> {
    let (&word, rest) = bytes
        .split_first_chunk()
        .context("its moves are cut short")?;
    *bytes = rest;
    Ok(u16::from_le_bytes(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> serde_json::Result<Record> {
        serde_json::from_str(line).map(|Stored(record)| record)
    }

    #[test]
    fn a_game_is_the_same_in_both_versions() {
        let record = Record {
            id: 7,
            rule: "renju".into(),
            size: 22,
            moves: vec![0, 483, 2],
            searches: vec![None, Some((483, -29_990)), Some((300, 5))],
            result: 0.5,
        };
        let [plain, packed] =
            [1, 2].map(|version| serde_json::to_string(&record.to_line(version)).unwrap());
        assert_eq!(packed, r#"[7,"renju",22,0.5,"AADjgdqKAsAFACwB"]"#);
        assert!(plain.starts_with(r#"{"id":7,"#));
        assert_eq!(read(&plain).unwrap(), record);
        assert_eq!(read(&packed).unwrap(), record);
    }

    #[test]
    fn a_search_without_its_score_is_refused() {
        let error = read(r#"[7,"renju",22,0.5,"AADjgQ"]"#).unwrap_err();
        assert!(error.to_string().contains("cut short"), "{error}");
    }
}
