//! A game: its set-up, its moves under positional superko, and how it ends.

mod setup;

pub use setup::Setup;

use crate::board::{Board, Move, Point, Side};
use crate::problem::Problem;
use crate::score::Score;

/// Several times the longest real game.
pub const MAX_MOVES: usize = 2000;

/// How a game ended.
#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    /// This side gave up.
    Resigned(Side),
    /// Both passed, and agreed that these stones are dead.
    Counted(Vec<Point>),
}

/// A legal game. After two passes it waits for the dead stones; a further move resumes it.
#[derive(Debug, Clone)]
pub struct Game {
    setup: Setup,
    start: Box<Board>,
    board: Box<Board>,
    moves: Vec<Move>,
    /// The key of every position so far.
    history: Vec<u64>,
    ending: Option<Ending>,
}

impl Game {
    /// Starts a game.
    ///
    /// # Errors
    /// Fails if the size, the komi, the handicap or a stone is impossible.
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        let board = setup.board()?.boxed();
        let history = vec![board.hash()];
        Ok(Self {
            setup,
            start: board.clone(),
            board,
            moves: Vec::new(),
            history,
            ending: None,
        })
    }

    /// What was fixed before the first move.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far. The sides alternate.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub(crate) fn history(&self) -> &[u64] {
        &self.history
    }

    /// Maps each move, with the position in which it was made.
    pub fn map_moves<T>(&self, mut map: impl FnMut(&Board, Move) -> T) -> Vec<T> {
        let mut board = self.start.clone();
        let step = |&played| {
            let mapped = map(&board, played);
            board.play(played);
            mapped
        };
        self.moves.iter().map(step).collect()
    }

    /// Whether the last two moves were passes.
    pub fn has_two_passes(&self) -> bool {
        self.moves.ends_with(&[Move::Pass; 2])
    }

    /// Whether the side to move may play at `point`.
    ///
    /// # Errors
    /// Names the rule that forbids it.
    pub fn check(&self, point: Point) -> Result<(), Problem> {
        let (board, number) = (&self.board, self.moves.len() + 1);
        if point.x().max(point.y()) >= board.size() {
            Err(Problem::bad_point(&point.to_string()))
        } else if !board.is_empty(point) {
            Err(Problem::Occupied {
                number,
                point: point.to_string(),
            })
        } else if board.is_suicide(point, board.to_move()) {
            Err(Problem::Suicide {
                number,
                point: point.to_string(),
            })
        } else if self.history.contains(&board.hash_after(point)) {
            Err(Problem::Ko {
                number,
                point: point.to_string(),
            })
        } else {
            Ok(())
        }
    }

    /// The points where the side to move may play.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.board
            .points()
            .filter(|&point| self.ending.is_none() && self.check(point).is_ok())
    }

    /// Makes a move for the side to move.
    ///
    /// # Errors
    /// Fails, leaving the game unchanged, if it has ended or the move is illegal.
    pub fn play(&mut self, played: Move) -> Result<(), Problem> {
        self.ensure_open()?;
        if self.moves.len() >= MAX_MOVES {
            return Err(Problem::TooManyMoves { limit: MAX_MOVES });
        }
        played.point().map_or(Ok(()), |point| self.check(point))?;
        self.board.play(played);
        self.moves.push(played);
        self.history.push(self.board.hash());
        Ok(())
    }

    /// As [`Self::play`], for a name such as `D4` or `pass`.
    pub fn play_named(&mut self, name: &str) -> Result<(), Problem> {
        self.play(Move::parse(name, self.setup.size).ok_or_else(|| Problem::bad_point(name))?)
    }

    /// As [`Self::play`], for either side. If it is not that side's turn, the other passes first.
    pub fn play_as(&mut self, side: Side, played: Move) -> Result<(), Problem> {
        if side == self.board.to_move() {
            return self.play(played);
        }
        let mut game = self.clone();
        game.play(Move::Pass)?;
        game.play(played)?;
        *self = game;
        Ok(())
    }

    /// Ends the game with a loss for `side`.
    ///
    /// # Errors
    /// Fails if it has ended.
    pub fn resign(&mut self, side: Side) -> Result<(), Problem> {
        self.ensure_open()?;
        self.ending = Some(Ending::Resigned(side));
        Ok(())
    }

    /// Ends the game by counting. Any one stone in `dead` stands for its whole chain.
    ///
    /// # Errors
    /// Fails unless both sides have just passed and each point holds a stone.
    pub fn agree(&mut self, dead: &[Point]) -> Result<(), Problem> {
        self.ensure_open()?;
        if !self.has_two_passes() {
            return Err(Problem::NotScoring);
        }
        let board = &self.board;
        if let Some(point) = dead.iter().find(|&&point| board.stone_at(point).is_none()) {
            return Err(Problem::NoStone {
                point: point.to_string(),
            });
        }
        let is_dead = |&point: &Point| {
            dead.iter()
                .any(|&stone| board.head(stone) == board.head(point))
        };
        self.ending = Some(Ending::Counted(board.points().filter(is_dead).collect()));
        Ok(())
    }

    /// The area count of the position now, with `dead` taken off.
    pub fn score(&self, dead: &[Point]) -> Score {
        Score::count(&self.board, dead, self.setup.compensation())
    }

    pub(crate) fn ensure_open(&self) -> Result<(), Problem> {
        self.ending
            .as_ref()
            .map_or(Ok(()), |_| Err(Problem::GameOver))
    }
}
