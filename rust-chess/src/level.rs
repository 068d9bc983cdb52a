//! Opponents from a beginner to full strength. A low level looks less far ahead, and misjudges
//! each move by a random amount.

use crate::Error;
use crate::game::Game;
use crate::search::{Engine, Limits, Monitor, Report};

/// The depth and the noise in centipawns of each level below full strength.
const HANDICAPS: [(u32, u16); 7] = [
    (1, 900),
    (1, 400),
    (2, 220),
    (3, 120),
    (4, 60),
    (6, 30),
    (9, 15),
];
/// Full strength varies its first moves by this much, so that its games differ.
const OPENING_NOISE: u16 = 15;
const OPENING_MOVES: u16 = 4;
/// Enough for any level to mate a bare king with a queen or a rook.
const MATING_DEPTH: u32 = 5;

/// A playing strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Level(usize);

impl Level {
    /// The highest level, which only the search's limits hold back.
    pub const FULL_STRENGTH: Self = Self(HANDICAPS.len() + 1);

    /// Level 1 to 8.
    ///
    /// # Errors
    /// Fails for any other number.
    pub fn new(number: usize) -> Result<Self, Error> {
        let last = Self::FULL_STRENGTH.0;
        let level = (1..=last).contains(&number).then_some(Self(number));
        level.ok_or_else(|| Error::bad_argument("level", format!("from 1 to {last}")))
    }

    /// Searches as this level does, within `limits`. Seed 0 gives full strength no noise.
    ///
    /// # Errors
    /// Fails as [`Engine::search`] does.
    pub fn search(
        self,
        engine: &mut Engine,
        game: &Game,
        limits: &Limits,
        monitor: &mut dyn Monitor,
    ) -> Result<Report, Error> {
        let (board, mut limits) = (game.board(), limits.clone());
        if let Some(&handicap) = HANDICAPS.get(self.0 - 1) {
            // What a deeper search left in the table would make the level stronger.
            engine.clear();
            let is_king_bare = board.colors(!board.side_to_move()).len() == 1;
            let (depth, noise) = if is_king_bare {
                (handicap.0.max(MATING_DEPTH), 0)
            } else {
                handicap
            };
            limits.depth = Some(limits.depth.map_or(depth, |limit| limit.min(depth)));
            limits.noise = noise;
        } else if limits.seed != 0
            && board.fullmove_number() <= OPENING_MOVES
            && board.occupied().len() == 32
        {
            limits.noise = OPENING_NOISE;
        }
        engine.search(game, &limits, monitor)
    }
}
