//! Every way in which input is refused.

use std::fmt;

use serde::Serialize;

/// A refusal. It serialises as a stable `code` and its `details`, which a page can translate.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "Refusal"))]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("the FEN's {field} is missing or wrong: {text:?}")]
    BadFen { field: FenField, text: String },
    #[error(
        "the position cannot arise: each side needs one king, at most 16 men and 8 pawns, and no \
         pawn on a back rank, and the side that has just moved cannot be in check"
    )]
    ImpossiblePosition {},
    #[error("{text:?} is not a chess move")]
    NotAMove { text: String },
    #[error("{text:?} is not legal at move {number}")]
    IllegalMove { text: String, number: u16 },
    #[error("{text:?} could be more than one move at move {number}")]
    AmbiguousMove { text: String, number: u16 },
    #[error("{text:?} is not a tag such as [White \"Name\"]")]
    BadTag { text: String },
    #[error("{text:?} has no matching bracket")]
    UnmatchedBracket { text: String },
    #[error("the variant {text:?} is not standard chess")]
    UnknownVariant { text: String },
    #[error("this is an SGF record of another game, not PGN or FEN")]
    OtherGame {},
    #[error("the text holds no game")]
    NoGame {},
    #[error("the text is longer than {limit} bytes")]
    TooLarge { limit: usize },
    #[error("the game is longer than {limit} plies")]
    TooLong { limit: usize },
    #[error("the game is already over")]
    GameOver {},
    #[error("{name} must be {expected}")]
    BadArgument { name: String, expected: String },
}

impl Error {
    pub(crate) fn bad_argument(name: &str, expected: impl Into<String>) -> Self {
        Self::BadArgument {
            name: name.into(),
            expected: expected.into(),
        }
    }
}

/// A part of a FEN.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum FenField {
    Board,
    Side,
    Castling,
    EnPassant,
    Counters,
}

impl fmt::Display for FenField {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Board => "board",
            Self::Side => "side to move",
            Self::Castling => "castling field",
            Self::EnPassant => "en passant square",
            Self::Counters => "pair of move counters",
        })
    }
}

/// As much of a user's text as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(80).collect()
}
