//! Positions as the network sees them.

use anyhow::Result;
use gomoku_ai::board::{Point, Side};
use gomoku_ai::training::{self, RULES, Replay};

use super::lessons::Games;

/// A position as the network sees it.
pub struct Sample {
    pub to_move: Side,
    /// The lines of the empty points: the best move, the other candidates, then the rest but for
    /// those with no stone in reach, whose vector is zero.
    pub points: Box<[[u16; 4]]>,
    pub candidates: usize,
    /// The expected result of the side to move.
    pub target: f32,
    /// Less than 1 where every move loses.
    pub policy_weight: f32,
}

impl Sample {
    pub const BEST: usize = 0;
}

/// Makes samples from positions.
pub struct Encoder {
    /// For each line code, its place in the network and whether it holds a stone.
    lines: Vec<(u16, bool)>,
}

impl Encoder {
    pub fn new() -> Self {
        let mut lines = Vec::new();
        for (index, (halves, codes)) in training::lines().into_iter().enumerate() {
            for code in codes {
                lines.resize(lines.len().max(code + 1), (0, false));
                lines[code] = (index as u16, halves.iter().flatten().any(Option::is_some));
            }
        }
        Self { lines }
    }

    pub fn sample(
        &self,
        replay: &Replay,
        to_move: Side,
        best: Point,
        target: f32,
        policy_weight: f32,
    ) -> Sample {
        let others: Vec<Point> = replay.candidates().filter(|&point| point != best).collect();
        let mut groups: [Vec<[u16; 4]>; 3] = Default::default();
        for (point, codes) in replay.points() {
            let lines = codes.map(|code| self.lines[code]);
            let group = match () {
                () if point == best => 0,
                () if others.binary_search(&point).is_ok() => 1,
                () if lines.iter().any(|&(_, has_stone)| has_stone) => 2,
                () => continue,
            };
            groups[group].push(lines.map(|(index, _)| index));
        }
        Sample {
            to_move,
            points: groups.concat().into(),
            candidates: 1 + others.len(),
            target,
            policy_weight,
        }
    }
}

/// Samples by rule.
#[derive(Default)]
pub struct Data {
    pub training: [Vec<Sample>; RULES.len()],
    pub held_out: [Vec<Sample>; RULES.len()],
}

impl Data {
    pub fn new(games: &Games) -> Result<Self> {
        let (mut data, encoder) = (Self::default(), Encoder::new());
        games.for_each_lesson(|lesson| {
            let sets = if lesson.is_held_out {
                &mut data.held_out
            } else {
                &mut data.training
            };
            sets[lesson.rule as usize].push(encoder.sample(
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
