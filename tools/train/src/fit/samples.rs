//! Positions as the network sees them.

use anyhow::Result;
use gomoku_ai::board::{Point, Side};
use gomoku_ai::training::{self, PATCHES, RULES, Replay};

use crate::data::games::{Entry, Games};
use crate::data::labels::Labels;

/// A position as the network sees it.
pub struct Sample {
    pub to_move: Side,
    pub head: usize,
    /// The lines and patches of the empty points, as places in the codebook: the best move, the
    /// other candidates, then the rest but for those with no stone in reach, whose vector is zero.
    pub points: Box<[[u16; 4 + PATCHES]]>,
    pub candidates: usize,
    pub labels: Labels,
}

impl Sample {
    pub const BEST: usize = 0;
}

/// Samples for each of the networks.
pub type Samples = [Vec<Sample>; RULES.len()];

/// Makes samples from positions.
pub struct Encoder {
    /// For each line code, its place in the codebook and whether it holds a stone.
    lines: Vec<(u16, bool)>,
    /// For each patch code, its place.
    patches: Vec<u16>,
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
        let mut patches = Vec::new();
        for (codes, index) in training::stored_patches().zip(training::lines().len()..) {
            for code in codes {
                patches.resize(patches.len().max(code + 1), 0);
                patches[code] = index as u16;
            }
        }
        Self { lines, patches }
    }

    pub fn sample(&self, replay: &Replay, best: Point, labels: Labels) -> Sample {
        // Both lists are in the order of the points.
        let mut candidates = replay.candidates().peekable();
        let area = replay.board().size().pow(2);
        let [mut points, mut rest] = [(); 2].map(|()| Vec::with_capacity(area));
        for (point, lines, patches) in replay.points() {
            let lines = lines.map(|code| self.lines[code]);
            let places = std::array::from_fn(|term| match lines.get(term) {
                Some(&(place, _)) => place,
                None => self.patches[usize::from(patches[term - lines.len()])],
            });
            let is_candidate = candidates.next_if_eq(&point).is_some();
            if point == best {
                points.insert(Sample::BEST, places);
            } else if is_candidate {
                points.push(places);
            } else if lines.iter().any(|&(_, has_stone)| has_stone) || patches != [0; PATCHES] {
                rest.push(places);
            }
        }
        Sample {
            to_move: replay.to_move(),
            head: replay.head(),
            candidates: points.len(),
            points: [points, rest].concat().into(),
            labels,
        }
    }

    /// For each network, the positions of some games that are `wanted` by their number.
    pub fn samples(
        &self,
        games: &Games,
        entries: &[Entry],
        wanted: impl Fn(usize) -> bool,
    ) -> Result<Samples> {
        let (mut samples, mut count) = (Samples::default(), 0);
        games.for_each_position(entries, |position| {
            if wanted(count) {
                let sample = self.sample(position.replay, position.best, position.labels);
                samples[training::network_of(position.replay.rule())].push(sample);
            }
            count += 1;
        })?;
        Ok(samples)
    }
}
