//! The formats: telling them apart, and writing those that can be written.

use std::str::FromStr;

use super::problem::Problem;
use super::reading::MAX_BYTES;
use super::tree::Tree;
use super::{encoding, link, piskvork, pos, renlib, sgf, text};

/// Enough of a file to tell its format.
const START_BYTES: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Rec,
    Pos,
    RenLib,
    Link,
    Text,
}

/// What a format has no way to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unwritable {
    #[error("this format can be read, but not written")]
    ReadOnly,
    #[error("this format holds one game")]
    Collection,
    #[error("this format has no set-up stones, and Black moves first")]
    SetUp,
    #[error("this format has no passes")]
    Pass,
    #[error("this format is for 15x15 boards, and at most 255 moves")]
    Size,
}

impl Format {
    /// # Errors
    /// Fails if `bytes` are too many, or are neither text nor a binary format.
    pub fn of(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > MAX_BYTES {
            return Err(Problem::TooLarge {
                limit: MAX_BYTES >> 20,
            });
        } else if renlib::has_header(bytes) {
            return Ok(Self::RenLib);
        } else if pos::fits(bytes) {
            return Ok(Self::Pos);
        }
        let text = encoding::decode(&bytes[..bytes.len().min(START_BYTES)]);
        let start = text.trim_start();
        Ok(match () {
            () if sgf::fits(start) => Self::Sgf,
            () if text.contains(|c: char| c.is_ascii_control() && !"\n\t\x0c\x1a".contains(c))
                && !start.starts_with('[') =>
            {
                return renlib::is_headerless(bytes)
                    .then_some(Self::RenLib)
                    .ok_or(Problem::UnknownFormat);
            }
            () if piskvork::is_psq(start) => Self::Psq,
            () if piskvork::is_rec(&text) => Self::Rec,
            () if link::fits(start) => Self::Link,
            () => Self::Text,
        })
    }

    /// Whether it keeps variations and comments. The others keep the main line.
    pub fn has_variations(self) -> bool {
        matches!(self, Self::Sgf | Self::Text)
    }

    /// `games` are legal. A link is written from its `#` on.
    ///
    /// # Errors
    /// Fails if the main line itself cannot be written.
    pub fn write(self, games: &[Tree]) -> Result<Vec<u8>, Unwritable> {
        match (self, games) {
            (Self::Rec | Self::RenLib, _) => Err(Unwritable::ReadOnly),
            (Self::Sgf, _) => Ok(games.iter().map(sgf::write).collect::<String>().into()),
            (Self::Psq, [tree]) => piskvork::write(tree).map(String::into_bytes),
            (Self::Pos, [tree]) => pos::write(tree),
            (Self::Link, [tree]) => Ok(link::write(tree).into()),
            (Self::Text, [tree]) => Ok(text::write(tree).into()),
            _ => Err(Unwritable::Collection),
        }
    }
}

impl Tree {
    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }
}

/// By its usual extension.
impl FromStr for Format {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        Ok(match &*name.to_ascii_lowercase() {
            "sgf" => Self::Sgf,
            "psq" => Self::Psq,
            "rec" => Self::Rec,
            "pos" => Self::Pos,
            "lib" => Self::RenLib,
            "link" => Self::Link,
            "txt" => Self::Text,
            _ => return Err(Problem::UnknownFormat),
        })
    }
}
