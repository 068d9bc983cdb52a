//! The referee: history, legality and the outcome of one game.

use crate::board::{Board, Point, Rule, Side, SizeError};
use crate::rules;
pub use crate::rules::{Foul, FoulKind};

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// `winner` made the row `line`, given in order.
    Five {
        /// Whose row it is.
        winner: Side,
        /// Its stones: five, or more where overlines win.
        line: Vec<Point>,
    },
    /// Black played a forbidden point, so White wins.
    Foul(Foul),
    /// The board is full.
    Draw,
    /// Both sides passed, one after the other, which is a draw in Renju.
    TwoPasses,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        match self {
            Self::Five { winner, .. } => Some(*winner),
            Self::Foul(_) => Some(Side::White),
            Self::Draw | Self::TwoPasses => None,
        }
    }
}

/// Why a move was refused. Each message completes a sentence that starts with the move's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The point belongs to a larger board.
    #[error("is off the board")]
    OffBoard(Point),
    /// The point holds a stone.
    #[error("is already taken")]
    Occupied(Point),
    /// The game has an outcome.
    #[error("comes after the end of the game")]
    GameOver,
}

/// A game from the empty board or from a set-up position.
///
/// ```
/// use gomoku_ai::{board::{Rule, Side}, record::parse_game};
///
/// let mut game = parse_game("h8a1i8a3j8a5k8a7l8", Rule::Freestyle, 15)?;
/// assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Side::Black));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), gomoku_ai::record::RecordError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rule: Rule,
    board: Board,
    to_move: Side,
    moves: Vec<Point>,
    outcome: Option<Outcome>,
    /// How many stones stood on the board at the last pass.
    stones_at_pass: Option<usize>,
}

/// What [`Game::undo_pass`] needs to take a pass back.
pub(crate) struct PassUndo(Option<usize>);

impl Game {
    /// An empty board with Black to move.
    ///
    /// # Errors
    /// Fails if `size` is out of range.
    pub fn new(rule: Rule, size: usize) -> Result<Self, SizeError> {
        Ok(Self::from_setup(rule, Board::new(size)?, Side::Black))
    }

    /// A game that starts from `board`, whatever its stone counts. A five or a full board ends it
    /// at once; if both sides have a five, the side that is not to move made the winning one.
    pub fn from_setup(rule: Rule, board: Board, to_move: Side) -> Self {
        let five_of = |side| {
            board
                .stones(side)
                .find_map(|point| five(&board, rule, point, side))
        };
        let outcome = five_of(to_move.opponent())
            .or_else(|| five_of(to_move))
            .or_else(|| board.is_full().then_some(Outcome::Draw));
        Self {
            rule,
            board,
            to_move,
            moves: Vec::new(),
            outcome,
            stones_at_pass: None,
        }
    }

    /// Places a stone for the side to move. A forbidden point is accepted, and loses the game.
    ///
    /// # Errors
    /// Fails, leaving the game unchanged, if it has ended or `point` is not an empty point.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if !self.board.contains(point) {
            return Err(MoveError::OffBoard(point));
        }
        if !self.board.is_empty(point) {
            return Err(MoveError::Occupied(point));
        }
        let side = self.to_move;
        let foul = self.foul_for_mover(point);
        self.board.place(point, side);
        self.moves.push(point);
        self.to_move = side.opponent();
        self.outcome = five(&self.board, self.rule, point, side)
            .or(foul.map(Outcome::Foul))
            .or_else(|| self.board.is_full().then_some(Outcome::Draw));
        Ok(())
    }

    /// Hands the turn over. The stones so far become set-up stones, so there is nothing to undo.
    /// In Renju, a second pass running ends the game as a draw.
    pub fn pass(&mut self) {
        self.pass_undoably();
        self.moves.clear();
    }

    /// A pass that keeps the history. It must be taken back before any earlier move is.
    pub(crate) fn pass_undoably(&mut self) -> PassUndo {
        let stones = self.board.stone_count();
        let earlier = self.stones_at_pass.replace(stones);
        if earlier == Some(stones) && self.rule.draws_by_two_passes() {
            self.outcome.get_or_insert(Outcome::TwoPasses);
        }
        self.to_move = self.to_move.opponent();
        PassUndo(earlier)
    }

    pub(crate) fn undo_pass(&mut self, undo: PassUndo) {
        self.stones_at_pass = undo.0;
        self.to_move = self.to_move.opponent();
        self.resume();
    }

    /// Sets a draw by two passes aside. A study that the page has stored may play on after one.
    pub(crate) fn resume(&mut self) {
        self.outcome
            .take_if(|outcome| *outcome == Outcome::TwoPasses);
    }

    /// Takes back the last move and returns it. Set-up stones stay.
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.board.remove(point);
        self.to_move = self.to_move.opponent();
        self.outcome = None;
        Some(point)
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The stones as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side whose turn it is, or would be had the game not ended.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The moves played, without set-up stones.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// How the game ended, or `None` while it runs.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The foul that Black would commit at `point`, whoever is to move. Only Renju has any.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        let applies = self.rule.restricts(Side::Black) && self.board.is_empty(point);
        applies.then(|| rules::explain_foul(&self.board, point))?
    }

    /// The foul that the side to move would commit at `point`.
    pub fn foul_for_mover(&self, point: Point) -> Option<Foul> {
        (self.to_move == Side::Black).then(|| self.foul_at(point))?
    }

    /// Every point where [`Game::foul_at`] finds a foul, in order.
    pub fn forbidden(&self) -> Vec<Foul> {
        self.board
            .points()
            .filter_map(|point| self.foul_at(point))
            .collect()
    }
}

/// The win that the stone of `side` at `point` is part of.
fn five(board: &Board, rule: Rule, point: Point, side: Side) -> Option<Outcome> {
    let direction = rules::five_through(board, rule, point, side)?;
    let is_own = |&point: &Point| board.stone_at(point) == Some(side);
    let walk = |from, steps| {
        std::iter::successors(Some(from), move |p: &Point| Some(p.step(direction, steps)))
            .take_while(is_own)
    };
    let first = walk(point, -1).last()?;
    Some(Outcome::Five {
        winner: side,
        line: walk(first, 1).collect(),
    })
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
