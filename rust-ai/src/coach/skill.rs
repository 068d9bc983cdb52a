//! What a player of some level can be expected to see, and what a position is worth to them.

use std::str::FromStr;

use serde::Deserialize;

use super::{Level, Outlook};
use crate::eval::win_chance;
use crate::search::win_in;

/// The level, from 1 to 8, of the player whom the coach is teaching. At 8 it speaks as the engine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u32")]
pub struct Skill(u32);

/// How the engine's outlook turns into the log-odds of real games at one level.
/// `tools/bench/win-bar.js --fit` finds these.
struct Odds {
    /// For having the move in an even position.
    turn: f64,
    /// For the engine's lead, on a scale that flattens as the lead grows.
    lead: f64,
    /// What a proven win adds to the largest lead: a constant, and a share that falls with its length.
    win: [f64; 2],
    /// The same, taken off for a proven loss.
    loss: [f64; 2],
}

#[rustfmt::skip]
const ODDS: [Odds; 7] = [
    Odds { turn: -0.04, lead: 0.16, win: [0.00, 7.82], loss: [0.06, 19.87] },
    Odds { turn: -0.08, lead: 0.18, win: [0.00, 15.58], loss: [0.05, 27.08] },
    Odds { turn: -0.10, lead: 0.23, win: [0.00, 20.30], loss: [0.00, 29.89] },
    Odds { turn: -0.11, lead: 0.36, win: [0.00, 29.41], loss: [0.00, 37.17] },
    Odds { turn: -0.14, lead: 0.64, win: [0.00, 29.90], loss: [0.00, 41.92] },
    Odds { turn: -0.13, lead: 0.93, win: [0.47, 19.16], loss: [0.00, 50.98] },
    Odds { turn: -0.18, lead: 1.17, win: [0.38, 17.30], loss: [0.00, 36.45] },
];

/// The engine's log-odds beyond which a lead says no more.
const LARGEST_LEAD: f64 = 12.0;

impl Skill {
    pub const ENGINE: Self = Self(Level::FULL_STRENGTH);

    /// Whether such a player could find a win that takes so many of the winner's moves.
    pub(super) fn sees(self, moves: u32) -> bool {
        let reach = [2, 3, 4, 5, 7, 10, 15].get(self.0 as usize - 1);
        reach.is_none_or(|&reach| moves <= reach)
    }

    /// The chance between two such players, with the proof only if they could find it.
    pub fn outlook(self, engine: Outlook) -> Outlook {
        let Some(odds) = ODDS.get(self.0 as usize - 1) else {
            return engine;
        };
        let flatten = |lead: f64| lead.clamp(-LARGEST_LEAD, LARGEST_LEAD).asinh();
        let lead = flatten((engine.win_chance / (1.0 - engine.win_chance)).ln());
        let proof =
            |[constant, share]: [f64; 2], plies: i32| constant + share / f64::from(plies).powf(1.5);
        let log_odds = match engine.win_in {
            Some(0) => return engine,
            Some(plies @ 1..) => proof(odds.win, plies),
            Some(plies) => -proof(odds.loss, -plies),
            None => 0.0,
        } + (odds.turn + odds.lead * lead);
        let is_seen = |plies: &i32| self.sees(plies.unsigned_abs().div_ceil(2));
        Outlook {
            win_chance: 1.0 / (1.0 + (-log_odds).exp()),
            win_in: engine.win_in.filter(is_seen),
        }
    }

    pub(crate) fn outlook_of(self, score: i32) -> Outlook {
        self.outlook(Outlook {
            win_chance: win_chance(score),
            win_in: win_in(score),
        })
    }
}

const RANGE: &str = "the level must be from 1 to 8";

impl TryFrom<u32> for Skill {
    type Error = &'static str;

    fn try_from(level: u32) -> Result<Self, Self::Error> {
        let is_known = (1..=Level::FULL_STRENGTH).contains(&level);
        is_known.then_some(Self(level)).ok_or(RANGE)
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<u32>().map_err(|_| RANGE)?.try_into()
    }
}
