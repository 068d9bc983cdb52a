//! Positions as the network sees them.

use std::sync::LazyLock;

use anyhow::Result;
use gomoku_ai::board::{Point, Side};
use gomoku_ai::training::{self, RULES, Replay};

use super::lessons::Games;

/// A position as the network sees it.
pub struct Sample {
    pub to_move: Side,
    /// The empty points: the best move, the other candidates, then the rest but for those with no
    /// stone in reach, whose vector and promises are zero.
    pub points: Box<[Spot]>,
    pub candidates: usize,
    /// The expected result of the side to move.
    pub target: f32,
    /// Less than 1 where every move loses.
    pub policy_weight: f32,
}

impl Sample {
    pub const BEST: usize = 0;

    pub fn new(
        replay: &Replay,
        to_move: Side,
        best: Point,
        target: f32,
        policy_weight: f32,
    ) -> Self {
        let others: Vec<Point> = replay.candidates().filter(|&point| point != best).collect();
        let mut groups: [Vec<Spot>; 3] = Default::default();
        for (point, codes) in replay.points() {
            let group = match () {
                () if point == best => 0,
                () if others.binary_search(&point).is_ok() => 1,
                () if codes.iter().any(|&code| LINES[code].1) => 2,
                () => continue,
            };
            groups[group].push(Spot {
                codes: codes.map(|code| code as u16),
                slot: training::slot(point) as u16,
            });
        }
        Self {
            to_move,
            points: groups.concat().into(),
            candidates: 1 + others.len(),
            target,
            policy_weight,
        }
    }
}

/// An empty point.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Those of its four lines.
    pub codes: [u16; 4],
    slot: u16,
}

impl Spot {
    #[inline(always)]
    pub fn slot(&self) -> usize {
        usize::from(self.slot) % training::SLOTS
    }

    /// The places of its lines in the network.
    #[inline(always)]
    pub fn lines(&self) -> [usize; 4] {
        let lines = &**LINES;
        self.codes.map(|code| lines[usize::from(code)].0.into())
    }
}

/// For each line code, its place in the network and whether it holds a stone.
static LINES: LazyLock<Vec<(u16, bool)>> = LazyLock::new(|| {
    let mut lines = Vec::new();
    for (index, (halves, codes)) in training::lines().into_iter().enumerate() {
        for code in codes {
            lines.resize(lines.len().max(code + 1), (0, false));
            lines[code] = (index as u16, halves.iter().flatten().any(Option::is_some));
        }
    }
    lines
});

/// Samples by rule.
#[derive(Default)]
pub struct Data {
    pub training: [Vec<Sample>; RULES.len()],
    pub held_out: [Vec<Sample>; RULES.len()],
}

impl Data {
    pub fn new(games: &Games) -> Result<Self> {
        let mut data = Self::default();
        games.for_each_lesson(|lesson| {
            let sets = if lesson.is_held_out {
                &mut data.held_out
            } else {
                &mut data.training
            };
            sets[lesson.rule as usize].push(Sample::new(
                lesson.replay,
                lesson.to_move,
                lesson.best,
                lesson.target,
                lesson.policy_weight,
            ));
        })?;
        Ok(data)
    }

    /// Tells data apart, for a checkpoint.
    pub fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        self.training
            .iter()
            .flatten()
            .for_each(|sample| hasher.update(&sample.target.to_le_bytes()));
        hasher.finalize()
    }
}
