//! One tree searched five ways, from plain minimax to the engine's own search with nothing pruned.

use crate::board::{Point, PointSet};
use crate::eval::Evaluator;
use crate::game::Game;
use crate::monitor::{Meter, Untimed};
use crate::pattern::Position;
use crate::search::moves::Candidates;
use crate::search::score::{ALL_BUT_LOST, INFINITY, is_loss, result_in};
use crate::search::{Engine, MAX_PLY, Mode, SearchError};
use crate::solve::vcf::Vcf;

/// How one algorithm fared.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// Its name.
    pub algorithm: &'static str,
    /// The score of the side to move. It is the same for all.
    pub value: i32,
    /// Positions visited, those of the leaves' VCF searches included.
    pub nodes: u64,
    /// Nodes that were left because a move reached beta.
    pub cutoffs: u64,
}

/// Searches `game` to `depth` plies by each algorithm. Minimax takes minutes beyond depth 4.
///
/// # Errors
/// Fails if the game is over.
pub fn compare(game: &Game, depth: u32) -> Result<Vec<Comparison>, SearchError> {
    let depth = depth.min(MAX_PLY as u32);
    let mut engine = Engine::new(16 << 20);
    let mut by_engine = |algorithm, mode| {
        engine.clear();
        engine.settings.mode = mode;
        let (value, nodes, cutoffs) = engine.search_node(game, depth)?;
        Ok(Comparison {
            algorithm,
            value,
            nodes,
            cutoffs,
        })
    };
    let ordered = by_engine("ordering", Mode::ExactWithoutTable)?;
    let with_table = by_engine("table", Mode::Exact)?;

    let by_textbook = |algorithm, search: fn(&mut Textbook, u32) -> i32| {
        let (position, mut clock) = (Position::new(game), Untimed);
        let mut textbook = Textbook {
            evaluator: engine.settings.evaluator(&position),
            position,
            vcf: Vcf::new(0),
            vcf_nodes: engine.settings.tuning.leaf_vcf_nodes as u64,
            meter: Meter::new(&mut clock, None, None),
            cutoffs: 0,
        };
        let value = search(&mut textbook, depth);
        Comparison {
            algorithm,
            value,
            nodes: textbook.meter.nodes(),
            cutoffs: textbook.cutoffs,
        }
    };
    Ok(vec![
        by_textbook("minimax", |textbook, depth| textbook.minimax(depth, true)),
        by_textbook("negamax", |textbook, depth| textbook.negamax(depth)),
        by_textbook("alpha-beta", |textbook, depth| {
            textbook.alpha_beta(depth, -INFINITY, INFINITY)
        }),
        ordered,
        with_table,
    ])
}

/// The textbook algorithms, over the tree that the engine searches.
struct Textbook<'a> {
    position: Position,
    evaluator: Evaluator,
    vcf: Vcf,
    vcf_nodes: u64,
    meter: Meter<'a>,
    cutoffs: u64,
}

/// A node that is no leaf. Scores are from the view of the side to move.
struct Branches {
    /// The score if no move is better.
    floor: i32,
    /// Each move, and the most that it may score.
    moves: Vec<(Point, i32)>,
    depth_left: u32,
}

impl Branches {
    /// Far moves come last, and count only while all before them lose.
    fn ends_at(cap: i32, best: i32) -> bool {
        cap == ALL_BUT_LOST && !is_loss(best)
    }
}

impl Textbook<'_> {
    fn minimax(&mut self, depth: u32, is_maximising: bool) -> i32 {
        let sign = if is_maximising { 1 } else { -1 };
        let branches = match self.expand(depth) {
            Ok(branches) => branches,
            Err(score) => return sign * score,
        };
        let mut best = sign * branches.floor;
        for (point, cap) in branches.moves {
            if Branches::ends_at(cap, sign * best) {
                break;
            }
            let score = self.after(point, |this| {
                this.minimax(branches.depth_left, !is_maximising)
            });
            best = if is_maximising {
                best.max(score.min(cap))
            } else {
                best.min(score.max(-cap))
            };
        }
        best
    }

    fn negamax(&mut self, depth: u32) -> i32 {
        let branches = match self.expand(depth) {
            Ok(branches) => branches,
            Err(score) => return score,
        };
        let mut best = branches.floor;
        for (point, cap) in branches.moves {
            if Branches::ends_at(cap, best) {
                break;
            }
            best = best.max(cap.min(-self.after(point, |this| this.negamax(branches.depth_left))));
        }
        best
    }

    fn alpha_beta(&mut self, depth: u32, alpha: i32, beta: i32) -> i32 {
        let branches = match self.expand(depth) {
            Ok(branches) => branches,
            Err(score) => return score,
        };
        let mut best = branches.floor;
        for (point, cap) in branches.moves {
            if best >= beta {
                self.cutoffs += 1;
                break;
            }
            if Branches::ends_at(cap, best) {
                break;
            }
            let reply = self.after(point, |this| {
                this.alpha_beta(branches.depth_left, -beta, -alpha.max(best))
            });
            best = best.max(cap.min(-reply));
        }
        best
    }

    fn after(&mut self, point: Point, search: impl FnOnce(&mut Self) -> i32) -> i32 {
        self.position.make(point);
        let score = search(self);
        self.position.unmake();
        score
    }

    /// The moves of the current node or, as the error, its score if it is a leaf.
    fn expand(&mut self, depth: u32) -> Result<Branches, i32> {
        self.meter.tick();
        let position = &mut self.position;
        let ply = position.steps().len();
        if position.board().is_full() {
            return Err(0);
        }
        if let Some(plies) = position.quick_result() {
            return Err(result_in(plies, ply));
        }
        if ply == MAX_PLY {
            return Err(self.evaluator.value(position));
        }
        if let Some(blocks) = position.blocks() {
            return Ok(Branches {
                floor: -INFINITY,
                moves: blocks.iter().map(|block| (block, INFINITY)).collect(),
                depth_left: depth,
            });
        }
        if depth == 0 {
            let win = self.vcf.probe(position, &mut self.meter, self.vcf_nodes);
            return Err(win.map_or_else(
                || self.evaluator.value(position),
                |plies| result_in(plies, ply),
            ));
        }
        let candidates = Candidates::of(position);
        let capped = |points: PointSet, cap| points.into_iter().map(move |point| (point, cap));
        let moves = capped(candidates.points, INFINITY)
            .chain(capped(candidates.far_moves(position), ALL_BUT_LOST));
        Ok(Branches {
            floor: result_in(-candidates.others_lose_in.unwrap_or(1), ply),
            moves: moves
                .filter(|&(point, _)| position.is_legal(position.to_move(), point))
                .collect(),
            depth_left: depth - 1,
        })
    }
}
