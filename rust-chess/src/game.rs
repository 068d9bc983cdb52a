//! A game: where it began, its moves and how it ended.

use cozy_chess::{Board, Color, Move};
use serde::Serialize;

use crate::rules::{self, FIFTY_MOVES};
use crate::{Error, fen, notation};

/// More plies than the fifty-move rule lets a game have.
pub const MAX_PLIES: usize = 13_000;

/// Why a game has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The side to move has lost. Every other reason is a draw.
    Checkmate,
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// Neither side has the men to mate.
    InsufficientMaterial,
    /// The position has arisen three times.
    Repetition,
    /// Each side has made fifty moves without a capture or a pawn move.
    FiftyMoves,
}

/// How a game has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// The rule that ended it.
    pub reason: Reason,
}

/// A starting position and the legal moves played from it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    setup: Board,
    moves: Vec<Move>,
    board: Board,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Board::default())
    }
}

impl Game {
    /// A game that starts from `setup`.
    pub fn new(setup: Board) -> Self {
        Self {
            board: setup.clone(),
            setup,
            moves: Vec::new(),
        }
    }

    /// The game from the FEN `setup` through `moves`.
    ///
    /// # Errors
    /// Fails as [`fen::parse`] and [`Game::play`] do.
    pub fn replay(setup: &str, moves: &[impl AsRef<str>]) -> Result<Self, Error> {
        let mut game = Self::new(fen::parse(setup)?);
        moves.iter().try_for_each(|text| game.play(text.as_ref()))?;
        Ok(game)
    }

    /// Plays a move in any notation that [`notation::parse`] reads. It may follow a draw, since
    /// players over the board need not claim one.
    ///
    /// # Errors
    /// Fails, leaving the game unchanged, if the move is not legal or the game is too long.
    pub fn play(&mut self, text: &str) -> Result<(), Error> {
        if self.moves.len() == MAX_PLIES {
            return Err(Error::TooLong { limit: MAX_PLIES });
        }
        let mv = notation::parse(&self.board, text)?;
        self.board.play_unchecked(mv);
        self.moves.push(mv);
        Ok(())
    }

    /// The position before the first move.
    pub fn setup(&self) -> &Board {
        &self.setup
    }

    /// The position after the last move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Each move, with the position in which it was played.
    pub fn history(&self) -> impl ExactSizeIterator<Item = (Board, Move)> {
        let mut board = self.setup.clone();
        self.moves.iter().map(move |&mv| {
            let before = board.clone();
            board.play_unchecked(mv);
            (before, mv)
        })
    }

    /// The keys of the positions before the present one, oldest first.
    pub(crate) fn earlier_keys(&self) -> impl Iterator<Item = u64> {
        self.history().map(|(board, _)| rules::position_key(&board))
    }

    /// The outcome in the present position. A draw that could be claimed counts as claimed.
    pub fn outcome(&self) -> Option<Outcome> {
        let board = &self.board;
        let key = rules::position_key(board);
        let reason = match (rules::can_move(board), rules::in_check(board)) {
            (false, true) => Reason::Checkmate,
            (false, false) => Reason::Stalemate,
            _ if rules::has_insufficient_material(board) => Reason::InsufficientMaterial,
            _ if board.halfmove_clock() >= FIFTY_MOVES => Reason::FiftyMoves,
            _ if self.earlier_keys().filter(|&seen| seen == key).count() >= 2 => Reason::Repetition,
            _ => return None,
        };
        let winner = (reason == Reason::Checkmate).then_some(!board.side_to_move());
        Some(Outcome { winner, reason })
    }
}
