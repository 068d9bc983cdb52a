//! The state of one search below the root.

use cozy_chess::{Board, Move};

use super::Engine;
use super::history::{Context, Kind};
use super::monitor::Meter;
use super::score::{DRAW, MAX_PLY};
use super::table::Entry;
use crate::game::Game;
use crate::rules::{self, FIFTY_MOVES};

/// What the search keeps for one ply of the line that it is in.
#[derive(Clone, Default)]
pub struct Frame {
    /// The move being searched; `None` for a null move.
    pub played: Option<Kind>,
    /// `None` in check.
    pub evaluation: Option<i32>,
    /// Whether the parent expects some move here to reach beta.
    pub expects_cutoff: bool,
    /// The last quiet move to cause a cutoff at this ply.
    pub killer: Option<Move>,
    /// The moves that are left to search, with their ranks.
    pub moves: Vec<(Move, i32)>,
    /// The moves that caused no cutoff.
    pub failed: Vec<Move>,
    /// The principal variation from here.
    pub line: Vec<Move>,
}

pub struct Tree<'a> {
    pub engine: &'a mut Engine,
    pub meter: Meter<'a>,
    pub frames: Vec<Frame>,
    /// The depth that the root is being searched to.
    pub root_depth: i32,
    /// The keys of the game's positions, and then of the line's, by ply from `root`.
    keys: Vec<u64>,
    root: usize,
}

impl<'a> Tree<'a> {
    pub fn new(engine: &'a mut Engine, game: &Game, meter: Meter<'a>) -> Self {
        let mut keys: Vec<_> = game.earlier_keys().collect();
        let root = keys.len();
        keys.resize(root + MAX_PLY + 1, rules::position_key(game.board()));
        let frames = vec![Frame::default(); MAX_PLY + 1];
        Self {
            engine,
            meter,
            frames,
            root_depth: 0,
            keys,
            root,
        }
    }

    /// Notes that the line has reached `board`, and returns its key, or `None` if it is a draw.
    ///
    /// A position that repeats within the line is a draw at once, since it could repeat again.
    pub fn enter(&mut self, board: &Board, ply: usize) -> Option<u64> {
        self.frames[ply].line.clear();
        let (key, now) = (rules::position_key(board), self.root + ply);
        self.keys[now] = key;
        let reversible = usize::from(board.halfmove_clock()).min(now);
        let mut repeats = (4..=reversible)
            .step_by(2)
            .filter(|back| self.keys[now - back] == key);
        let is_draw = repeats
            .next()
            .is_some_and(|back| back < ply || repeats.next().is_some())
            || board.halfmove_clock() >= FIFTY_MOVES && rules::can_move(board)
            || rules::has_insufficient_material(board);
        (!is_draw).then_some(key)
    }

    /// The evaluation before its correction. It is not used in check, so it is not worked out.
    pub fn static_score(&self, board: &Board, known: Option<Entry>) -> i32 {
        match known {
            Some(entry) => entry.evaluation,
            None if rules::in_check(board) => DRAW,
            None => self.evaluate(board),
        }
    }

    pub fn evaluate(&self, board: &Board) -> i32 {
        self.engine.evaluator.evaluate(board)
    }

    pub fn context(&self, ply: usize) -> Context {
        [1, 2].map(|back| self.frames[ply.checked_sub(back)?].played)
    }

    /// Makes `mv` and the line found after it the principal variation of `ply`.
    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        let (earlier, later) = self.frames.split_at_mut(ply + 1);
        let line = &mut earlier[ply].line;
        line.clear();
        line.push(mv);
        line.extend(&later[0].line);
    }
}
