//! What is learned: rows that are summed to make the rows of the three networks.
//!
//! Most lines are rare, so each takes its vector from several coarser descriptions that it shares
//! with other lines, colours and rules. The sums are what ships, so this costs nothing in play.

use std::collections::HashMap;

use fastrand::Rng;
use gomoku_ai::board::{Rule, Side};
use gomoku_ai::training::{self, Line, RULES, Run, SIDES};
use wide::f32x8;

use super::layer::{EMPHASIS, HEAD_ROWS, HIDDEN, POLICY, SUMMARY, VALUE};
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
    Head(usize, Option<Role>),
    /// A link's terms.
    Terms(Box<Factor>),
    /// A link's gates. Their pattern is not its mirror image's.
    Gates(Box<Factor>),
}

/// The parts that start from zeros, from which nothing could be learned.
#[derive(Clone, Copy)]
pub struct Blank {
    pub first_stage: bool,
    pub links: bool,
}

/// The factors' values, and which of them make each row of each rule's network.
pub struct Factors {
    pub rows: Vec<Row>,
    /// How strongly each row is drawn back to zero.
    pub decay: Vec<f32>,
    sources: [Vec<Box<[u32]>>; RULES.len()],
    thresholds: [usize; 2],
}

impl Factors {
    /// All zero, but for random values in the parts that are `blank`.
    pub fn new(blank: Blank, rng: &mut Rng) -> Self {
        let (mut rows, mut decay, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        let mut place = |factor: Factor| {
            *places.entry(factor).or_insert_with_key(|factor| {
                let mut row = [Row::default()];
                match factor {
                    Factor::Terms(inner) if blank.links => {
                        numbers_mut(&mut row).fill_with(|| inner.first_spread() * rng.f32());
                    }
                    _ if blank.first_stage => numbers_mut(&mut row)
                        .fill_with(|| factor.first_spread() * (2.0 * rng.f32() - 1.0)),
                    _ => {}
                }
                rows.extend(row);
                decay.push(factor.decay());
                rows.len() as u32 - 1
            })
        };
        let thresholds = [Factor::Threshold, Factor::Terms(Factor::Threshold.into())]
            .map(|factor| place(factor) as usize);
        let lines = training::lines();
        let sources = RULES.map(|rule| {
            let role = |side| (rule, (rule == Rule::Renju).then_some(side));
            let heads = SIDES.into_iter().flat_map(|side| {
                (0..HEAD_ROWS).map(move |row| {
                    vec![Factor::Head(row, None), Factor::Head(row, Some(role(side)))]
                })
            });
            let links = SIDES.into_iter().flat_map(|side| {
                let mut links = vec![Default::default(); Run::RANGE];
                Run::all().for_each(|run| links[run.index()] = link_factors(run, role(side)));
                links.into_flattened()
            });
            let lines = lines
                .iter()
                .flat_map(|(line, _)| SIDES.map(|side| line_factors(line, side, role(side))));
            heads
                .chain(links)
                .chain(lines)
                .map(|factors| factors.into_iter().map(&mut place).collect())
                .collect()
        });
        Self {
            rows,
            decay,
            sources,
            thresholds,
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
        for index in self.thresholds {
            self.rows[index] = self.rows[index].map(|block| block.fast_min(f32x8::ZERO));
        }
    }
}

impl Factor {
    fn first_spread(&self) -> f32 {
        match *self {
            Self::Strength(_, stones, _) => 0.1 * stones as f32,
            Self::Pattern(_, _, None) => 0.03,
            Self::Head(row, None) if row < EMPHASIS.row(0) => {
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
            Self::Within(..) => 1.0,
            Self::Terms(inner) | Self::Gates(inner) => inner.decay(),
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
        factors.extend(pattern_factors(owner, &halves, role));
    }
    factors
}

/// Those of a link's terms, and of its gates.
fn link_factors(run: Run, role: Role) -> [Vec<Factor>; 2] {
    let cell = |is_ours| if is_ours { Cell::Ours } else { Cell::Empty };
    let mut halves: Halves = run
        .stones()
        .map(|half| half.into_iter().map(cell).collect());
    let gates = pattern_factors(Cell::Ours, &halves, role).map(|gate| Factor::Gates(gate.into()));
    halves.sort();
    let mut terms = vec![Factor::Threshold];
    if halves.concat().contains(&Cell::Ours) {
        terms.extend(pattern_factors(Cell::Ours, &halves, role));
    }
    let terms = terms.into_iter().map(|term| Factor::Terms(term.into()));
    [terms.collect(), gates.into()]
}

/// From coarse to fine, for `halves` that hold no stones but those of `owner`.
fn pattern_factors(owner: Cell, halves: &Halves, role: Role) -> [Factor; 3] {
    let behind = halves[0].iter().rev();
    let run: Vec<Cell> = behind
        .chain(&[Cell::Empty])
        .chain(&halves[1])
        .copied()
        .collect();
    let stones: Vec<usize> = run
        .windows(5)
        .map(|five| five.iter().filter(|&&cell| cell == owner).count())
        .collect();
    let most = stones.iter().copied().max().unwrap_or(0);
    let fives = stones.iter().filter(|&&count| count == most).count();
    [
        Factor::Strength(owner, most, fives),
        Factor::Pattern(owner, halves.clone(), None),
        Factor::Pattern(owner, halves.clone(), Some(role)),
    ]
}
