//! The engine's insides, as tools/train needs them. Nothing here is a stable interface.

use crate::board::{Board, Point, Rule, Side};
pub use crate::eval::estimate::OUTPUTS;
use crate::eval::format::stored_lines;
pub use crate::eval::format::{body, seal, stored_patches};
pub use crate::eval::network::POLICY_SHIFT;
pub use crate::eval::patch::{PATCHES, images as patch_images};
pub use crate::eval::shapes::{PATTERN_FRACTION, PATTERNS};
pub use crate::eval::weights::{CHANNELS, HIDDEN, LAYER_SHIFT, SITUATIONS};
use crate::eval::{self, Evaluator, Weights};
use crate::game::Game;
use crate::pattern::{Position, Reach};
use crate::search::Engine;
use crate::search::moves::Candidates;
pub use crate::search::tuning::Tuning;

/// The rules that have a network, in the order of their numbers.
pub const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
/// Black, then White.
pub const SIDES: [Side; 2] = Side::BOTH;
/// Score units in one unit of log-odds, in training. Its targets lean on scores as well as results,
/// so [`eval::win_chance`] is steeper.
pub const UNITS_PER_LOGIT: i32 = 200;
/// Policy units in one nat.
pub const UNITS_PER_NAT: i32 = eval::UNITS_PER_NAT;

/// The stones on both sides of a point along one line, nearest first, as far as the edge.
pub type Line = [Vec<Option<Side>>; 2];

/// The lines of the weights file in its order, each with its two codes: one for each way round.
pub fn lines() -> Vec<(Line, [usize; 2])> {
    let halves = Reach::SHORT.all_halves();
    let line = |[a, b]: [usize; 2]| {
        (
            [halves[a].clone(), halves[b].clone()],
            [Reach::SHORT.code(a, b), Reach::SHORT.code(b, a)],
        )
    };
    stored_lines().map(line).collect()
}

/// The place in [`RULES`] of the network that plays `rule`.
pub fn network_of(rule: Rule) -> usize {
    Weights::rule_for(rule) as usize
}

/// The file of the shipped weights.
pub fn built_in_file(rule: Rule) -> &'static [u8] {
    Weights::built_in_file(rule)
}

/// Tells networks apart. `file` has been read without error.
pub fn checksum(file: &[u8]) -> u32 {
    crc32fast::hash(body(file))
}

/// Sets the search's parameters, and whether it evaluates by the network or by shapes.
pub fn configure(engine: &mut Engine, tuning: Tuning, uses_network: bool) {
    engine.settings.tuning = tuning;
    engine.settings.uses_network = uses_network;
}

/// What `engine` makes of `game` with no search: its value, and the policy of each candidate.
pub fn evaluate(engine: &Engine, game: &Game) -> (i32, Vec<(Point, i32)>) {
    let mut explorer = Explorer::new(engine, game);
    (
        explorer.evaluator.value(&explorer.replay.0),
        explorer.policy(),
    )
}

/// The fall and the rise that `engine` expects of a search of `game`, beyond the usual.
pub fn swings(engine: &Engine, game: &Game) -> [i32; 2] {
    let position = Position::new(game);
    let estimate = engine.settings.evaluator(&position).estimate(&position);
    [estimate.fall(), estimate.rise()]
}

/// A replay with an engine's evaluation, which follows it as many plies as a search may go.
pub struct Explorer {
    /// Moves are made and taken back here.
    pub replay: Replay,
    evaluator: Evaluator,
}

impl Explorer {
    /// Starts at the current position of `game`.
    pub fn new(engine: &Engine, game: &Game) -> Self {
        let replay = Replay::new(game);
        let evaluator = engine.settings.evaluator(&replay.0);
        Self { replay, evaluator }
    }

    /// The policy of each candidate.
    pub fn policy(&mut self) -> Vec<(Point, i32)> {
        let (moves, mut policy) = (self.replay.candidates().collect(), Vec::new());
        self.evaluator
            .policy(&self.replay.0, moves, |point, units| {
                policy.push((point, units))
            });
        policy
    }
}

/// Follows a game as the search sees it.
pub struct Replay(Position);

impl Replay {
    /// Starts at the current position of `game`.
    pub fn new(game: &Game) -> Self {
        Self(Position::new(game))
    }

    /// Makes a legal move.
    pub fn play(&mut self, point: Point) {
        self.0.make(point);
    }

    /// Takes back the last move that was made here.
    pub fn undo(&mut self) {
        self.0.unmake();
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        self.0.board()
    }

    /// The game's rule.
    pub fn rule(&self) -> Rule {
        self.0.rule()
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Side {
        self.0.to_move()
    }

    /// The side that the threats alone show to win.
    pub fn winner(&self) -> Option<Side> {
        let us = self.0.to_move();
        self.0
            .quick_result()
            .map(|plies| if plies > 0 { us } else { us.opponent() })
    }

    /// The only answer to a four. A four in Caro may have two, which are then the candidates.
    pub fn forced_block(&self) -> Option<Point> {
        self.0.forced_block()
    }

    /// The legal moves that the search would rank, where there is no winner and no forced block.
    pub fn candidates(&self) -> impl Iterator<Item = Point> {
        let blocks = self.0.blocks().map(|blocks| blocks.iter().collect());
        let points = blocks
            .unwrap_or_else(|| Candidates::of(&self.0).points)
            .into_iter();
        points.filter(|&point| self.0.is_legal(self.0.to_move(), point))
    }

    /// The patterns of an empty point for the side to move, and for its opponent.
    pub fn patterns(&self, point: Point) -> [[usize; 6]; 2] {
        let us = self.0.to_move();
        [us, us.opponent()].map(|side| eval::shapes::patterns(self.0.shapes(side, point)))
    }

    /// Which head the side to move uses, in the order of the weights file.
    pub fn head(&self) -> usize {
        2 * eval::weights::situation(&self.0) + self.to_move() as usize
    }

    /// Each empty point, with the codes of its lines and of its patches.
    pub fn points(&self) -> impl Iterator<Item = (Point, [usize; 4], [u16; PATCHES])> {
        let patches = eval::patch::codes(self.board());
        self.board().empty_points().into_iter().map(move |point| {
            (
                point,
                self.0.lines(point).map(|line| line.short()),
                patches.each_ref().map(|codes| codes[point.slot()]),
            )
        })
    }
}
