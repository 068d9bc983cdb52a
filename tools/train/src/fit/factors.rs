//! What is learned: rows that are summed to make the rows of all the networks.
//!
//! Most lines and patches are rare, so each takes its vector from several coarser descriptions that
//! it shares with others, and between colours and rules. The sums are what ships, so this costs
//! nothing in play.

use std::collections::HashMap;

use fastrand::Rng;
use gomoku_ai::board::{Rule, Side};
use gomoku_ai::training::{self, Line, RULES, SIDES, SITUATIONS};
use wide::f32x8;

use super::layer::{HEAD_ROWS, HIDDEN, POLICY, SUMMARY, VALUE};
use super::network::Network;
use super::row::{Row, numbers_mut};

/// The halves of a line as one side sees them, the same for the line's mirror image.
type Halves = [Vec<Cell>; 2];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Cell {
    Empty,
    Ours,
    Theirs,
}

/// A rule, and the side if the rule treats the sides differently.
type Role = (Rule, Option<Side>);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Factor {
    /// In every line. It is never positive, so that a point far from all stones stays at zero and
    /// the network fits any size of board.
    Threshold,
    /// One side's most stones in a five that it could still make, and how many such fives.
    Strength(Cell, usize, usize),
    /// One side's stones and room, up to the other's stones or the edge.
    Pattern(Cell, Halves, Option<Role>),
    /// The line up to this distance.
    Within(usize, Halves),
    /// A patch with only one of its stones, by its code. Digit 1 is ours.
    Stone(usize),
    /// A patch with only one side's stones.
    Group(usize),
    Patch(usize),
    Head(usize, Option<Role>),
    /// A row of the heads of one situation.
    Situation(usize, usize),
}

/// The factors' values, and which of them make each row of each rule's network.
pub struct Factors {
    pub rows: Vec<Row>,
    /// How strongly each row is drawn back to zero.
    pub decay: Vec<f32>,
    sources: [Vec<Box<[u32]>>; RULES.len()],
    threshold: usize,
}

impl Factors {
    /// All zero, or with `rng` at random values from which a network can be learned.
    pub fn new(mut rng: Option<&mut Rng>) -> Self {
        let (mut rows, mut decay, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        let mut place = |factor: Factor| {
            *places.entry(factor).or_insert_with_key(|factor| {
                let mut row = [Row::default()];
                if let Some(rng) = &mut rng {
                    numbers_mut(&mut row)
                        .fill_with(|| factor.first_spread() * (2.0 * rng.f32() - 1.0));
                }
                rows.extend(row);
                decay.push(factor.decay());
                rows.len() as u32 - 1
            })
        };
        let threshold = place(Factor::Threshold) as usize;
        let lines = training::lines();
        let sources = RULES.map(|rule| {
            let role = |side| (rule, (rule == Rule::Renju).then_some(side));
            let heads = (0..SITUATIONS).flat_map(|situation| SIDES.map(|side| (situation, side)));
            let heads = heads.flat_map(|(situation, side)| {
                (0..HEAD_ROWS).map(move |row| {
                    vec![
                        Factor::Head(row, None),
                        Factor::Head(row, Some(role(side))),
                        Factor::Situation(row, situation),
                    ]
                })
            });
            let lines = lines
                .iter()
                .flat_map(|(line, _)| SIDES.map(|side| line_factors(line, side, role(side))));
            let patches = training::stored_patches()
                .flat_map(|codes| SIDES.map(|side| patch_factors(codes[0], side)));
            heads
                .chain(lines)
                .chain(patches)
                .map(|factors| factors.into_iter().map(&mut place).collect())
                .collect()
        });
        Self {
            rows,
            decay,
            sources,
            threshold,
        }
    }

    /// Adds the factors to `network`.
    pub fn add_to(&self, rule: Rule, network: &mut Network) {
        for (row, sources) in network.0.iter_mut().zip(&self.sources[rule as usize]) {
            *row = sources
                .iter()
                .fold(*row, |sum, &source| sum + self.rows[source as usize]);
        }
    }

    /// Moves the gradient of a network to that of the factors, leaving zeros.
    pub fn collect(&self, rule: Rule, network_gradient: &mut Network, gradient: &mut [Row]) {
        for (row, sources) in network_gradient
            .0
            .iter_mut()
            .zip(&self.sources[rule as usize])
        {
            let row = std::mem::take(row);
            sources
                .iter()
                .for_each(|&source| gradient[source as usize] += row);
        }
    }

    /// Puts right what a step has taken out of range.
    pub fn constrain(&mut self) {
        self.rows[self.threshold] =
            self.rows[self.threshold].map(|block| block.fast_min(f32x8::ZERO));
    }
}

impl Factor {
    fn first_spread(&self) -> f32 {
        match *self {
            Self::Strength(_, stones, _) => 0.1 * stones as f32,
            Self::Pattern(_, _, None) => 0.03,
            Self::Head(row, None) => {
                let is_bias = [SUMMARY, POLICY, HIDDEN, VALUE].iter().any(|layer| {
                    (layer.row(layer.inputs)..layer.row(layer.inputs + 1)).contains(&row)
                });
                if is_bias { 0.0 } else { 0.2 }
            }
            _ => 0.0,
        }
    }

    /// The finer a factor, the less it is trusted.
    fn decay(&self) -> f32 {
        match self {
            Self::Threshold | Self::Strength(..) => 0.0,
            Self::Head(_, None) | Self::Pattern(_, _, None) | Self::Within(2, _) => 0.02,
            Self::Head(..) | Self::Pattern(..) | Self::Within(3, _) => 0.2,
            Self::Stone(_) | Self::Group(_) => 0.05,
            Self::Situation(..) => 0.2,
            Self::Within(..) | Self::Patch(_) => 1.0,
        }
    }
}

fn line_factors(line: &Line, side: Side, role: Role) -> Vec<Factor> {
    let mut factors = vec![Factor::Threshold];
    if line.iter().flatten().all(Option::is_none) {
        return factors;
    }
    let cell = |stone: &Option<Side>| {
        stone.map_or(Cell::Empty, |owner| {
            if owner == side {
                Cell::Ours
            } else {
                Cell::Theirs
            }
        })
    };
    let cut = |keep: &dyn Fn(usize, Cell) -> bool| {
        let kept = |half: &Vec<_>| {
            half.iter()
                .map(cell)
                .zip(1..)
                .take_while(|&(cell, distance)| keep(distance, cell))
                .map(|(cell, _)| cell)
                .collect()
        };
        let mut halves: Halves = line.each_ref().map(kept);
        halves.sort();
        halves
    };
    factors
        .extend((2..=4).map(|reach| Factor::Within(reach, cut(&|distance, _| distance <= reach))));
    for owner in [Cell::Ours, Cell::Theirs] {
        let halves = cut(&|_, cell| cell == Cell::Empty || cell == owner);
        let run: Vec<Cell> = halves[0]
            .iter()
            .rev()
            .chain(&[Cell::Empty])
            .chain(&halves[1])
            .copied()
            .collect();
        let stones: Vec<usize> = run
            .windows(5)
            .map(|five| five.iter().filter(|&&cell| cell == owner).count())
            .collect();
        let most = stones.iter().copied().max().unwrap_or(0);
        factors.push(Factor::Strength(
            owner,
            most,
            stones.iter().filter(|&&count| count == most).count(),
        ));
        factors.extend([None, Some(role)].map(|role| Factor::Pattern(owner, halves.clone(), role)));
    }
    factors
}

/// An empty patch has none, so that its vector stays zero.
fn patch_factors(code: usize, side: Side) -> Vec<Factor> {
    let places = std::iter::successors(Some(1), |place| Some(3 * place));
    let mut stones: [Vec<usize>; 2] = Default::default();
    for place in places.take_while(|&place| place <= code) {
        if let Some(owner) = (code / place % 3).checked_sub(1) {
            let is_theirs = owner ^ side as usize;
            stones[is_theirs].push(place * (1 + is_theirs));
        }
    }
    let shared = |stones: &[usize]| {
        let images = training::patch_images(stones.iter().sum());
        images.into_iter().min().filter(|&code| code > 0)
    };
    let all = stones.concat();
    let singles = all.iter().map(|&stone| shared(&[stone]).map(Factor::Stone));
    let groups = stones.iter().map(|group| shared(group).map(Factor::Group));
    singles
        .chain(groups)
        .chain([shared(&all).map(Factor::Patch)])
        .flatten()
        .collect()
}
