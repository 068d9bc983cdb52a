//! What can be wrong with a record, and what a reader had to assume. The page has its own words for
//! each, in both languages, so every variant carries its facts and no prose.

use serde::Serialize;

/// Why a record cannot be read, or not all of it. Moves and lines are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Problem {
    #[error("there is no game in it")]
    NoGame,
    #[error("it is not a game record in any known format")]
    UnknownFormat,
    #[error("it is over the limit of {limit} MB")]
    TooLarge { limit: usize },
    #[error("it has more than {limit} moves, or games")]
    TooManyMoves { limit: usize },
    #[error("its variations nest more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("board size {text:?} is not a number from 5 to 22")]
    BadSize { text: String },
    #[error("unknown rule {text:?}: use freestyle, standard or renju")]
    BadRule { text: String },
    #[error("line {line}: {text:?} was not expected there")]
    Unexpected { line: usize, text: String },
    #[error("line {line}: {text:?} could be a title or moves; mend it, or begin it with #")]
    TitleOrMoves { line: usize, text: String },
    #[error("line {line}: {text:?} is never closed")]
    Unclosed { line: usize, text: String },
    #[error("line {line}: move {number} is numbered {text}, so one is missing or extra")]
    Misnumbered {
        line: usize,
        number: usize,
        text: String,
    },
    #[error("line {line}: stones are set up after the first move, which only a new game can do")]
    LateSetUp { line: usize },
    #[error("it is cut short, or damaged, at byte {byte}")]
    Damaged { byte: usize },
    #[error("the set-up stone {text} is off the board, or is given twice")]
    BadStone { text: String },
    #[error(
        "move {number}, {text:?}, is not a point: write a column letter and a row number, such as h8"
    )]
    NotAPoint { number: usize, text: String },
    #[error("move {number}, {text:?}, is off the {size}x{size} board")]
    OffBoard {
        number: usize,
        text: String,
        size: usize,
    },
    #[error("move {number}, {text}, is already taken")]
    Taken { number: usize, text: String },
    #[error("move {number}, {text}, comes after the end of the game")]
    AfterTheEnd { number: usize, text: String },
    #[error("in the variation {line}: {cause}")]
    InVariation { line: String, cause: Box<Problem> },
    #[error("game {game}: {cause}")]
    InGame { game: usize, cause: Box<Problem> },
}

impl Problem {
    /// Whether a limit was passed, so that no part of the record is offered.
    pub(super) fn is_over_limit(&self) -> bool {
        matches!(
            self,
            Self::TooLarge { .. } | Self::TooManyMoves { .. } | Self::TooDeep { .. }
        )
    }
}

/// Something that the user should know about a record that was read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Note {
    #[error("it states no rule, and is read as {rule}")]
    RuleAssumed { rule: &'static str },
    #[error("it states no board size, and is read as {size}x{size}")]
    SizeAssumed { size: usize },
    #[error("one side moves twice running, which is read as a pass between")]
    PassAdded,
    #[error("its labels on the board are left out")]
    LabelsDropped,
}

/// As much of some text as a message repeats.
pub(super) fn quote(text: &str) -> String {
    text.chars().take_while(|&c| c != '\n').take(24).collect()
}
