//! Why input is refused.

use serde::Serialize;

use crate::board::Side;

/// The variant's name is a stable code, by which the page translates the message.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Problem {
    #[error("a board of size {text} is not supported")]
    BadSize { text: String },
    #[error("the komi must be a number from -150 to 150, not {text}")]
    BadKomi { text: String },
    #[error("this board has no handicap of {text} stones")]
    BadHandicap { text: String },
    #[error("the set-up stone at {point} is placed twice, or has no liberty")]
    BadSetup { point: String },
    #[error("{text:?} is not a point of this board")]
    BadPoint { text: String },
    #[error("move {number}: {point} is occupied")]
    Occupied { number: usize, point: String },
    #[error("move {number}: {point} is suicide")]
    Suicide { number: usize, point: String },
    #[error("move {number}: {point} repeats an earlier position (ko)")]
    Ko { number: usize, point: String },
    #[error("move {number}: it is {side}'s turn")]
    OutOfTurn { number: usize, side: Side },
    #[error("the game is over")]
    GameOver,
    #[error("dead stones are agreed only after two passes")]
    NotScoring,
    #[error("there is no stone at {point} to be dead")]
    NoStone { point: String },
    #[error("a game has at most {limit} moves")]
    TooManyMoves { limit: usize },
    #[error("a record has at most {limit} bytes")]
    TooLarge { limit: usize },
    #[error("there is no game in this text")]
    Empty,
    #[error("{text:?} was not expected there")]
    Unexpected { text: String },
    #[error("the record stops short: a closing bracket is missing")]
    Unfinished,
    #[error("{text:?} is not a tactic")]
    UnknownTactic { text: String },
    #[error("the board, the komi and set-up stones must come before the first move")]
    LateSetup,
    #[error("this file holds several games; open one at a time")]
    SeveralGames,
    #[error("this is a Gomoku record, not Go: it has {text}")]
    Gomoku { text: String },
    #[error(
        "these moves look like Gomoku; if they are Go, add GM[1] and the komi, such as KM[7.5]"
    )]
    LooksLikeGomoku,
    #[error("this record may be Go or Gomoku; if it is Go, add GM[1] and the size, such as SZ[19]")]
    UnknownGame,
    #[error("this is a record of another game than Go: it has {text}")]
    OtherGame { text: String },
    #[error("bad argument: {text}")]
    BadArgument { text: String },
}

/// The start of a user's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).collect()
}

impl Problem {
    pub(crate) fn bad_point(text: &str) -> Self {
        Self::BadPoint {
            text: excerpt(text),
        }
    }

    pub(crate) fn unexpected(text: &str) -> Self {
        Self::Unexpected {
            text: excerpt(text),
        }
    }

    pub(crate) fn bad_argument(text: impl ToString) -> Self {
        Self::BadArgument {
            text: text.to_string(),
        }
    }
}
