//! What can be wrong with a record, and what a reader had to assume. The page has its own words for
//! each, in both languages, so every variant carries its facts and no prose.

use serde::Serialize;

/// Why a record cannot be read, or not all of it. Moves, lines and games are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Problem {
    #[error("there is no game in it")]
    NoGame,
    #[error("there is no game in it, only text such as {text:?}")]
    OnlyProse { text: String },
    #[error("it is not a game record in any known format, or is UTF-16 with no byte order mark")]
    UnknownFormat,
    #[error("it is rich text (RTF): save it as plain text")]
    RichText,
    #[error("it is over the limit of {limit} MB")]
    TooLarge { limit: usize },
    #[error("it has more than {limit} games")]
    TooManyGames { limit: usize },
    #[error("it has more than {limit} moves")]
    TooManyMoves { limit: usize },
    #[error("it has more than {limit} properties, or lines, in one game")]
    TooManyParts { limit: usize },
    #[error("its variations nest more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("board size {text:?} is not that of a square from 5 to 22")]
    BadSize { text: String },
    #[error("unknown rule {text:?}: use freestyle, standard, renju, caro or caro-free")]
    BadRule { text: String },
    #[error("its rule is {game}, which is another game")]
    OtherGame { game: &'static str },
    #[error("it looks like a game of Go; if it is Gomoku, give it GM[4]")]
    GoRecord,
    #[error("{text:?} contradicts what the record has stated before")]
    Contradiction { text: String },
    #[error("{text:?} was not expected there")]
    Unexpected { text: String },
    #[error("{text:?} could be prose or moves; mend it, or begin its line with #")]
    ProseOrMoves { text: String },
    #[error("{text:?} is never closed")]
    Unclosed { text: String },
    #[error("move {number} is numbered {text}, so one is missing or extra")]
    Misnumbered { number: usize, text: String },
    #[error("move {number} is given to {side}, whose turn it is not, so one is missing or extra")]
    WrongColour {
        number: usize,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Side"))]
        side: &'static str,
    },
    #[error(
        "move {number} has no colour, though those before it have; a name like A1 needs a tag: [Black \"A1\"]"
    )]
    MissingColour { number: usize },
    #[error("move {number} is missing after {text:?}")]
    MissingMove { number: usize, text: String },
    #[error("a cell of the table is empty, so a move is missing")]
    EmptyCell,
    #[error("the column {text:?} holds a point: call it Move, Black, White or Comment")]
    UnknownColumn { text: String },
    #[error("it states {stated} moves, and has {found}")]
    WrongCount { stated: usize, found: usize },
    #[error("stones are set up after the first move, which only a new game can do")]
    LateSetUp,
    #[error("it is cut short, or damaged, at byte {byte}")]
    Damaged { byte: usize },
    #[error("the set-up stone {text:?} is off the board, or is given twice")]
    BadStone { text: String },
    #[error(
        "move {number}, {text:?}, is not a point: write a column letter and a row number, such as h8"
    )]
    NotAPoint { number: usize, text: String },
    #[error("move {number}, {text:?}, has a Cyrillic or Greek letter: write it with a Latin one")]
    NotLatin { number: usize, text: String },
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
    #[error("line {line}: {cause}")]
    OnLine { line: usize, cause: Box<Problem> },
    #[error("game {game}: {cause}")]
    InGame { game: usize, cause: Box<Problem> },
}

impl Problem {
    pub(super) fn unexpected(text: &str) -> Self {
        Self::Unexpected { text: quote(text) }
    }

    pub(super) fn unclosed(opener: impl Into<String>) -> Self {
        let text = opener.into();
        Self::Unclosed { text }
    }

    /// Names the line, unless it is 0, which stands for none. A limit is the whole record's problem.
    pub(super) fn on_line(self, line: usize) -> Self {
        if line == 0 || self.is_over_limit() {
            return self;
        }
        let cause = Box::new(self);
        Self::OnLine { line, cause }
    }

    /// For text whose line goes without saying.
    pub fn without_line(self) -> Self {
        match self {
            Self::OnLine { cause, .. } => *cause,
            _ => self,
        }
    }

    /// Names the game, if there are several.
    pub fn in_game(self, game: usize, count: usize) -> Self {
        if count == 1 {
            return self;
        }
        let cause = Box::new(self);
        Self::InGame { game, cause }
    }

    /// Whether a limit was passed, so that no part of the record is offered.
    pub(super) fn is_over_limit(&self) -> bool {
        matches!(
            self,
            Self::TooLarge { .. }
                | Self::TooManyGames { .. }
                | Self::TooManyMoves { .. }
                | Self::TooManyParts { .. }
                | Self::TooDeep { .. }
        )
    }
}

/// Something that the user should know about a record that was read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Note {
    #[error("it states no rule, and is read as {rule}")]
    RuleAssumed {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Rule"))]
        rule: &'static str,
    },
    #[error("its rules, {text:?}, do not say what wins, and it is read as {rule}")]
    RuleUnclear {
        text: String,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Rule"))]
        rule: &'static str,
    },
    #[error("it states no board size, and is read as {size}x{size}")]
    SizeAssumed { size: usize },
    #[error("it states no encoding, and {encoding} is assumed")]
    EncodingGuessed { encoding: &'static str },
    #[error("some of its text is not valid {encoding}, and is replaced by \u{fffd}")]
    TextDamaged { encoding: &'static str },
    #[error("line {line}, {text:?}, is read as a title or a remark")]
    ProseAssumed { line: usize, text: String },
    #[error("the text on line {line} is outside any game, and is left out")]
    TextSkipped { line: usize },
    #[error("its numbers are read as a Gomocup opening: x,y offsets from the centre")]
    OffsetsAssumed,
    #[error("one side moves twice running, which is read as a pass between")]
    PassAdded,
    #[error("the players swapped colours, so their names and the result are exchanged")]
    SeatsSwapped,
    #[error("a game in it has no moves")]
    NoMoves,
    #[error("{count} of its positions are left out, as repeats or because no game reaches them")]
    PositionsSkipped { count: usize },
}

impl Note {
    /// Adds it to `notes`, unless they say the same, or the same of another line.
    pub fn add_to(self, notes: &mut Vec<Self>) {
        let is_repeat = |earlier: &Self| match (earlier, &self) {
            (Self::RuleUnclear { rule: old, .. }, Self::RuleUnclear { rule, .. }) => old == rule,
            (Self::ProseAssumed { .. }, Self::ProseAssumed { .. })
            | (Self::TextSkipped { .. }, Self::TextSkipped { .. }) => true,
            _ => *earlier == self,
        };
        if !notes.iter().any(is_repeat) {
            notes.push(self);
        }
    }
}

/// As much of some text as a message repeats.
pub(super) fn quote(text: &str) -> String {
    text.chars().take_while(|&c| c != '\n').take(24).collect()
}
