//! The search below the root: fail-soft NegaMax with principal variation search.

use super::moves::{Candidates, History, MoveStack};
use super::score::{self, ALL_BUT_LOST, is_loss, result_in};
use super::table::{Bound, Entry, Table};
use super::tuning::Tuning;
use super::{MAX_PLY, Mode, PLY};
use crate::board::Point;
use crate::eval::{Evaluator, MAX_VALUE};
use crate::monitor::Meter;
use crate::pattern::{Position, Threat};
use crate::solve::vcf::Vcf;

/// What a node's search is expected to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    /// An exact score: the window is open.
    Principal,
    /// That some move reaches beta.
    Cut,
    /// That no move passes alpha.
    All,
}

impl Expect {
    /// The expectation after the first move.
    fn next(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// The question put to a node.
#[derive(Debug, Clone, Copy)]
pub(super) struct Query {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub expect: Expect,
}

impl Query {
    /// The same question from the opponent's side, one move on.
    fn reversed(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth: self.depth,
            expect: self.expect.next(),
        }
    }
}

/// Memory that one search hands to the next, so that the tree allocates nothing.
pub(super) struct Workspace {
    pub history: History,
    pub vcf: Vcf,
    stack: MoveStack,
    /// The best line from each ply of the principal variation, last move first.
    lines: Vec<Vec<Point>>,
}

impl Workspace {
    pub fn new() -> Self {
        Self {
            history: History::new(),
            vcf: Vcf::new(1 << 18),
            stack: MoveStack::new(),
            lines: (0..=MAX_PLY).map(|_| Vec::with_capacity(MAX_PLY)).collect(),
        }
    }
}

/// One search in progress. Once the meter stops, scores mean nothing and nothing is stored.
pub(super) struct Tree<'a> {
    pub position: Position,
    pub evaluator: Evaluator,
    pub meter: Meter<'a>,
    pub table: &'a Table,
    pub workspace: &'a mut Workspace,
    pub tuning: Tuning,
    pub mode: Mode,
    /// Whether the root is one where neither side can ever win.
    pub is_dead_draw: bool,
    pub cutoffs: u64,
}

/// What the move loop knows of its node.
struct Node {
    candidates: Candidates,
    /// The table's move, to be tried first, and its extension.
    first: Option<(Point, i32)>,
    /// A move to leave out.
    excluded: Option<Point>,
}

impl Tree<'_> {
    /// The shallowest node that tests whether its table move is singular.
    const SINGULAR_DEPTH: i32 = 6 * PLY;
    /// How many failed moves of a node are marked down in the history.
    const REMEMBERED_FAILURES: usize = 16;

    #[inline]
    fn ply(&self) -> usize {
        self.position.steps().len()
    }

    #[inline]
    pub fn is_selective(&self) -> bool {
        self.mode == Mode::Selective
    }

    /// The line below the root move last searched with an open window.
    pub fn line_after_root_move(&self) -> impl Iterator<Item = Point> {
        self.workspace.lines[1].iter().rev().copied()
    }

    /// The score of `point`, with `query.depth` left after it. Unless it is the node's first move
    /// it has a `reduction`, and is searched in full only if it beats alpha without.
    #[inline]
    pub fn search_move(&mut self, point: Point, query: Query, reduction: Option<i32>) -> i32 {
        self.table.prefetch(self.position.key_after(point));
        self.position.make(point);
        let full = query.reversed();
        let score = match reduction {
            None => -self.search(full),
            Some(reduction) => {
                let narrow = Query {
                    alpha: full.beta - 1,
                    expect: Expect::Cut,
                    ..full
                };
                let mut score = -self.search(Query {
                    depth: full.depth - reduction,
                    ..narrow
                });
                if score > query.alpha && reduction > 0 && full.depth > 0 && !score::is_win(score) {
                    let expect = if query.expect == Expect::Cut {
                        Expect::All
                    } else {
                        Expect::Cut
                    };
                    score = -self.search(Query { expect, ..narrow });
                }
                if score > query.alpha && query.expect == Expect::Principal {
                    score = -self.search(full);
                }
                score
            }
        };
        self.position.unmake();
        score
    }

    /// The score of the current position, or a bound on it if it is outside the window.
    pub fn search(&mut self, mut query: Query) -> i32 {
        let ply = self.ply();
        self.workspace.lines[ply].clear();
        if self.meter.tick() || self.position.board().is_full() {
            return 0;
        }
        if let Some(plies) = self.position.quick_result() {
            return result_in(plies, ply);
        }
        if ply == MAX_PLY {
            return self.evaluator.value(&self.position);
        }
        // No win from here can be faster than the one in hand.
        if query.alpha >= result_in(2, ply) {
            return result_in(2, ply);
        }
        // The only answer to a four costs no depth.
        if let Some(block) = self.position.forced_block() {
            let score = self.search_move(block, query, None);
            self.extend_line(block, query.expect);
            return score;
        }

        let entry = self.probe();
        if let Some(entry) = entry.filter(|entry| self.answers(entry, query)) {
            return entry.score;
        }
        let value = entry.map_or_else(|| self.evaluator.value(&self.position), |entry| entry.value);
        if query.depth <= 0 {
            return self.leaf(value, query);
        }

        if self.is_selective() && query.expect != Expect::Principal && query.beta.abs() < MAX_VALUE
        {
            let informed =
                entry.filter(|entry| entry.is_at_least(value) || entry.is_at_most(value));
            let estimate = informed
                .map_or(value, |entry| entry.score)
                .clamp(-MAX_VALUE, MAX_VALUE);
            let is_threatened = self
                .position
                .has(self.position.to_move().opponent(), Threat::FourThree);
            if estimate - self.tuning.futility_margin(query.depth, is_threatened) >= query.beta {
                return (estimate + query.beta) / 2;
            }
            if estimate + self.tuning.razor_margin(query.depth) <= query.alpha {
                return self.leaf(estimate, query);
            }
        }

        let candidates = Candidates::of(&self.position);
        let table_move = entry
            .and_then(|entry| entry.best)
            .filter(|&point| candidates.points.contains(point));
        let mut node = Node {
            candidates,
            first: table_move.map(|point| (point, 0)),
            excluded: None,
        };
        if self.is_selective() {
            match (entry, table_move) {
                (Some(entry), Some(point)) => {
                    match self.test_singular(entry, point, candidates, query) {
                        Ok(extension) => node.first = Some((point, extension)),
                        Err(score) => return score,
                    }
                }
                _ if query.depth > 3 * PLY => query.depth -= self.tuning.reduction_unknown,
                _ => {}
            }
        }

        let (mut score, best) = self.search_moves(&node, query);
        if is_loss(score) && score < query.beta && candidates.others_lose_in.is_none() {
            score = score.max(self.search_far_moves(&candidates, query));
        }
        if self.meter.is_stopped() {
            return 0;
        }
        // A search for a faster result that finds none leaves the old proof standing.
        if let Some(proof) = entry.filter(|entry| self.is_selective() && entry.is_proof())
            && score * proof.score.signum() < proof.score.abs()
        {
            self.workspace.lines[ply].clear();
            return proof.score;
        }
        let bound = Bound::of(score, query.alpha, query.beta);
        self.store(Entry {
            best,
            score,
            bound,
            value,
            depth: query.depth,
        });
        score
    }

    /// The value, unless the side to move has a VCF.
    fn leaf(&mut self, value: i32, query: Query) -> i32 {
        if value >= query.beta {
            return value;
        }
        let max_nodes = self.tuning.leaf_vcf_nodes as u64;
        let win = self
            .workspace
            .vcf
            .probe(&mut self.position, &mut self.meter, max_nodes);
        win.map_or(value, |plies| result_in(plies, self.ply()))
    }

    /// The best score among the node's moves, and the move if it beats alpha.
    fn search_moves(&mut self, node: &Node, mut query: Query) -> (i32, Option<Point>) {
        let us = self.position.to_move();
        let ply = self.ply();
        // With no move at all, Black must foul.
        let mut best_score = result_in(-node.candidates.others_lose_in.unwrap_or(1), ply);
        let mut best = None;
        let mut failures = [Point::from_slot(0); Self::REMEMBERED_FAILURES];
        let mut tried = 0;
        let mut first = node.first;
        let mut picker = None;
        loop {
            let (point, gap, extension) = if let Some((point, extension)) = first.take() {
                (point, 0, extension)
            } else {
                let Workspace { stack, history, .. } = &mut *self.workspace;
                let picker = picker.get_or_insert_with(|| {
                    stack.open(
                        node.candidates.points,
                        &self.position,
                        &mut self.evaluator,
                        history,
                        &self.tuning,
                    )
                });
                match stack.next(picker) {
                    None => break,
                    Some((point, _)) if node.first.is_some_and(|first| first.0 == point) => {
                        continue;
                    }
                    Some((point, gap)) => (point, gap, 0),
                }
            };
            if node.excluded == Some(point) || !self.position.is_legal(us, point) {
                continue;
            }
            // Nothing is pruned until some move is known not to lose.
            if self.is_selective()
                && !is_loss(best_score)
                && self.tuning.is_too_late(query.depth, tried, gap)
            {
                break;
            }

            let depth = query.depth - PLY + extension.max(self.extension(point));
            let reduction = (tried > 0).then(|| self.reduction(point, tried, gap, query));
            let score = self.search_move(point, Query { depth, ..query }, reduction);
            if self.meter.is_stopped() {
                break;
            }
            best_score = best_score.max(score);
            if score > query.alpha {
                best = Some(point);
                self.extend_line(point, query.expect);
                if score >= query.beta {
                    let failures = &failures[..tried.min(Self::REMEMBERED_FAILURES)];
                    self.workspace.history.reward(
                        &self.position,
                        point,
                        failures,
                        query.depth / PLY,
                    );
                    self.cutoffs += 1;
                    break;
                }
                query.alpha = score;
            }
            if let Some(failure) = failures.get_mut(tried) {
                *failure = point;
            }
            tried += 1;
        }
        if let Some(picker) = picker {
            self.workspace.stack.close(picker);
        }
        (best_score, best)
    }

    /// Every candidate loses. The far moves decide only whether that is a proof, so their score is
    /// capped, and they are spared unless the window asks.
    fn search_far_moves(&mut self, candidates: &Candidates, query: Query) -> i32 {
        if query.alpha >= ALL_BUT_LOST {
            let has_none = candidates.far_moves(&self.position).is_empty();
            return if has_none {
                -score::INFINITY
            } else {
                ALL_BUT_LOST
            };
        }
        let far = Candidates {
            points: candidates.far_moves(&self.position),
            others_lose_in: None,
        };
        let node = Node {
            candidates: far,
            first: None,
            excluded: None,
        };
        let query = Query {
            beta: query.beta.min(ALL_BUT_LOST),
            ..query
        };
        self.search_moves(&node, query).0.min(ALL_BUT_LOST)
    }

    /// The extension of a table move that is far better than all others at half the depth, or, as
    /// the error, the node's score if another move reaches beta too.
    fn test_singular(
        &mut self,
        entry: Entry,
        point: Point,
        candidates: Candidates,
        query: Query,
    ) -> Result<i32, i32> {
        let is_trusted = entry.bound != Bound::AtMost && entry.depth >= query.depth - 3 * PLY;
        if query.depth < Self::SINGULAR_DEPTH
            || !is_trusted
            || entry.score.abs() >= MAX_VALUE
            || self.tuning.singular_extension <= 0
        {
            return Ok(0);
        }
        let beta = entry.score - self.tuning.singular_margin * query.depth / PLY;
        let rivals = Node {
            candidates,
            first: None,
            excluded: Some(point),
        };
        let test = Query {
            alpha: beta - 1,
            beta,
            depth: query.depth / 2,
            expect: Expect::All,
        };
        match self.search_moves(&rivals, test) {
            (score, _) if score < beta => Ok(self.tuning.singular_extension.min(PLY)),
            _ if beta >= query.beta && query.expect != Expect::Principal => Err(beta),
            _ => Ok(0),
        }
    }

    /// The depth given back to a forcing or forced move.
    #[inline]
    pub fn extension(&self, point: Point) -> i32 {
        let us = self.position.to_move();
        if !self.is_selective() {
            0
        } else if self.position.threat(us, point) >= Threat::Four {
            self.tuning.four_extension
        } else if self.position.has(us.opponent(), Threat::OpenFour) {
            self.tuning.defence_extension
        } else {
            0
        }
    }

    #[inline]
    pub fn reduction(&self, point: Point, tried: usize, gap: i32, query: Query) -> i32 {
        if !self.is_selective() {
            return 0;
        }
        let merit = self.workspace.history.merit(self.position.to_move(), point);
        self.tuning
            .reduction(query.depth, tried, gap, merit, query.expect)
    }

    /// Makes `point` and the line just searched after it this node's line.
    #[inline]
    fn extend_line(&mut self, point: Point, expect: Expect) {
        if expect == Expect::Principal {
            let ply = self.ply();
            self.workspace.lines.swap(ply, ply + 1);
            self.workspace.lines[ply].push(point);
        }
    }

    #[inline]
    fn probe(&self) -> Option<Entry> {
        let uses_table = self.mode != Mode::ExactWithoutTable;
        uses_table.then(|| self.table.probe(self.position.key(), self.ply()))?
    }

    #[inline]
    fn store(&self, entry: Entry) {
        if self.mode != Mode::ExactWithoutTable {
            self.table.store(self.position.key(), self.ply(), entry);
        }
    }

    /// Whether `entry` makes a search needless.
    #[inline]
    fn answers(&self, entry: &Entry, query: Query) -> bool {
        let is_outside = entry.is_at_least(query.beta) || entry.is_at_most(query.alpha);
        if !self.is_selective() {
            return is_outside && entry.depth == query.depth;
        }
        let is_deep_enough = entry.depth >= query.depth;
        if entry.is_proof() {
            is_outside || is_deep_enough
        } else {
            is_outside && is_deep_enough && query.expect != Expect::Principal
        }
    }
}
