//! The search below the root: fail-soft NegaMax with principal variation search.

use super::correction::Context;
use super::moves::Candidates;
use super::node::Node;
use super::query::{Expect, Query};
use super::score::{self, ALL_BUT_LOST, is_loss, result_in};
use super::selective::StaticEval;
use super::shared::SharedTable;
use super::table::{Bound, Entry, Table};
use super::tuning::Tuning;
use super::workspace::Workspace;
use super::{MAX_PLY, Mode, PLY};
use crate::board::Point;
use crate::eval::{Evaluator, MAX_VALUE};
use crate::monitor::Meter;
use crate::pattern::{Blocks, Position, Threat};

/// One search in progress. Once the meter stops, scores mean nothing and nothing is stored.
pub(super) struct Tree<'a> {
    pub position: Position,
    pub evaluator: Evaluator,
    pub meter: Meter<'a>,
    pub table: &'a Table,
    pub shared: Option<SharedTable<'a>>,
    pub workspace: &'a mut Workspace,
    pub tuning: Tuning,
    pub mode: Mode,
    /// Whether the root is one where neither side can ever win.
    pub is_dead_draw: bool,
    pub cutoffs: u64,
}

impl Tree<'_> {
    /// The shallowest node that tests whether its table move is singular.
    const SINGULAR_DEPTH: i32 = 6 * PLY;

    #[inline]
    pub fn ply(&self) -> usize {
        self.position.steps().len()
    }

    #[inline]
    pub fn is_selective(&self) -> bool {
        self.mode == Mode::Selective
    }

    /// Whether the opponent could make an open four next.
    #[inline]
    pub fn faces_open_three(&self) -> bool {
        let them = self.position.to_move().opponent();
        self.position.has(them, Threat::OpenFour)
    }

    /// The line below the root move last searched with an open window.
    pub fn line_after_root_move(&self) -> impl Iterator<Item = Point> {
        self.workspace.lines[1].iter().rev().copied()
    }

    /// The score of `point`, with `query.depth` left after it. Unless it is the node's first move
    /// it has a `reduction`, and is searched in full only if it beats alpha without.
    #[inline(always)]
    pub fn search_move(&mut self, point: Point, query: Query, reduction: Option<i32>) -> i32 {
        let key = self.position.key_after(point);
        if query.depth >= Table::MIN_DEPTH {
            self.table.prefetch(key);
        }
        self.workspace.recent.prefetch(key);
        let shared = self
            .shared
            .filter(|_| reduction.is_some() && query.depth >= SharedTable::CLAIM_DEPTH);
        shared.inspect(|shared| shared.claim(key));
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
                    let depth =
                        full.depth + self.tuning.retry_extension(score - query.alpha, reduction);
                    score = -self.search(Query {
                        depth,
                        expect,
                        ..narrow
                    });
                }
                if score > query.alpha && query.expect == Expect::Principal {
                    score = -self.search(full);
                }
                score
            }
        };
        self.position.unmake();
        shared.inspect(|shared| shared.release(key));
        score
    }

    /// Whether to leave `point` to another worker that is searching it. Where a cut-off is
    /// expected it is better to help, as the later moves are seldom needed.
    #[inline]
    pub fn should_defer(&self, point: Point, query: Query) -> bool {
        self.shared.is_some_and(|shared| {
            query.depth >= SharedTable::CLAIM_DEPTH
                && query.expect != Expect::Cut
                && shared.is_claimed(self.position.key_after(point))
        })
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
        self.workspace.refutations[ply + 2] = 0;
        let earlier_value = if ply > 2 {
            self.workspace.values[ply - 2]
        } else {
            MAX_VALUE
        };
        // The answer to a four costs no depth.
        if let Some(blocks) = self.position.blocks() {
            self.workspace.values[ply] = earlier_value;
            let block = match blocks {
                Blocks::None => return result_in(-2, ply),
                Blocks::One(block) => block,
                Blocks::Two(blocks) => return self.search_blocks(blocks, query),
            };
            let score = self.search_move(block, query, None);
            self.extend_line(block, query.expect);
            return score;
        }

        let entry = self.probe(query.depth);
        if let Some(entry) = entry.filter(|entry| self.answers(entry, query)) {
            return entry.score;
        }
        let context = Context::of(&self.position);
        self.workspace.corrections.prefetch(context);
        let estimate = self.evaluator.estimate(&self.position);
        let value = self
            .workspace
            .corrections
            .apply(context, estimate.value(), &self.tuning);
        if query.depth <= 0 {
            if !self.must_defend(value, query) {
                return self.leaf(value, query);
            }
            query.depth = 0;
        }
        self.workspace.values[ply] = value;
        let static_eval = StaticEval {
            value,
            is_improving: value > earlier_value,
            fall: estimate.fall(),
            rise: estimate.rise(),
        };
        if let Some(score) = self.prune(static_eval, entry, query) {
            return score;
        }

        let candidates = Candidates::of(&self.position);
        let table_move = entry
            .and_then(|entry| entry.best)
            .filter(|&point| candidates.points.contains(point));
        let mut node = Node {
            candidates: &candidates,
            static_eval,
            first: table_move.map(|point| (point, 0)),
            excluded: None,
        };
        if self.is_selective() {
            match (entry, table_move) {
                (Some(entry), Some(point)) => match self.test_singular(entry, point, node, query) {
                    Ok(extension) => node.first = Some((point, extension)),
                    Err(score) => return score,
                },
                _ if query.depth > 3 * PLY => query.depth -= self.tuning.reduction_unknown,
                _ => {}
            }
        }

        let (mut score, best) = self.search_moves(&node, query);
        if is_loss(score) && score < query.beta && candidates.others_lose_in.is_none() {
            score = score.max(self.search_far_moves(&node, query));
        }
        if self.meter.is_stopped() {
            return 0;
        }
        if let Some(proof) = self.proof_that_stands(entry, score) {
            return proof;
        }
        let entry = Entry {
            best,
            score,
            bound: Bound::of(score, query.alpha, query.beta),
            depth: query.depth,
        };
        if self.is_selective() && entry.improves_on(value) {
            let corrections = &mut self.workspace.corrections;
            corrections.learn(context, score - value, query.depth, &self.tuning);
        }
        self.store(entry);
        score
    }

    /// The score of the table's proof, if a search for a faster result found only `score`.
    #[inline(always)]
    pub fn proof_that_stands(&mut self, entry: Option<Entry>, score: i32) -> Option<i32> {
        let proof = entry.filter(|entry| self.is_selective() && entry.is_proof())?;
        (score * proof.score.signum() < proof.score.abs()).then(|| {
            let ply = self.ply();
            self.workspace.lines[ply].clear();
            proof.score
        })
    }

    /// Whether a node at the end of its depth is searched after all: its value would cut off, but
    /// it faces an open three.
    #[inline]
    fn must_defend(&self, value: i32, query: Query) -> bool {
        value >= query.beta
            && query.depth > -self.tuning.leaf_extension
            && self.faces_open_three()
            && self.is_selective()
    }

    /// A score for a node so far outside its window that its moves are not searched.
    #[inline(always)]
    fn prune(
        &mut self,
        static_eval: StaticEval,
        entry: Option<Entry>,
        query: Query,
    ) -> Option<i32> {
        if !self.is_selective()
            || query.expect == Expect::Principal
            || query.beta.abs() >= MAX_VALUE
        {
            return None;
        }
        let estimate = entry
            .filter(|entry| entry.improves_on(static_eval.value))
            .map_or(static_eval.value, |entry| entry.score)
            .clamp(-MAX_VALUE, MAX_VALUE);
        let them = self.position.to_move().opponent();
        let is_threatened = self.position.has(them, Threat::FourThree);
        if estimate
            - self
                .tuning
                .futility_margin(query, static_eval, is_threatened)
            >= query.beta
        {
            return Some((estimate + query.beta) / 2);
        }
        (estimate + self.tuning.razor_margin(query.depth, static_eval) <= query.alpha)
            .then(|| self.leaf(estimate, query))
    }

    /// The value, unless the side to move has a VCF.
    fn leaf(&mut self, value: i32, query: Query) -> i32 {
        if value >= query.beta {
            return value;
        }
        let max_nodes = self.tuning.leaf_vcf_nodes.max(0) as u64;
        let win = self
            .workspace
            .vcf
            .probe(&mut self.position, &mut self.meter, max_nodes);
        win.map_or(value, |plies| result_in(plies, self.ply()))
    }

    /// Every candidate loses. The far moves decide only whether that is a proof, so their score is
    /// capped, and they are spared unless the window asks.
    fn search_far_moves(&mut self, node: &Node, query: Query) -> i32 {
        let candidates = node.candidates;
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
            candidates: &far,
            first: None,
            ..*node
        };
        let query = Query {
            beta: query.beta.min(ALL_BUT_LOST),
            ..query
        };
        self.search_moves(&node, query).0.min(ALL_BUT_LOST)
    }

    /// The extension of a table move, by how it compares with the others at half the depth, or, as
    /// the error, the node's score if another move reaches beta too.
    fn test_singular(
        &mut self,
        entry: Entry,
        point: Point,
        node: Node,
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
            first: None,
            excluded: Some(point),
            ..node
        };
        let test = Query {
            alpha: beta - 1,
            beta,
            depth: query.depth / 2,
            expect: Expect::All,
        };
        match self.search_moves(&rivals, test) {
            (score, _) if score < beta - self.tuning.singular_clear_margin => Ok(PLY),
            (score, _) if score < beta => Ok(self.tuning.singular_extension.min(PLY)),
            _ if beta >= query.beta && query.expect != Expect::Principal => Err(beta),
            _ if entry.score >= query.beta || query.expect == Expect::Cut => {
                Ok(-self.tuning.singular_reduction.max(0))
            }
            _ => Ok(0),
        }
    }

    /// Makes `point` and the line just searched after it this node's line.
    #[inline]
    pub fn extend_line(&mut self, point: Point, expect: Expect) {
        if expect == Expect::Principal {
            let ply = self.ply();
            self.workspace.lines.swap(ply, ply + 1);
            self.workspace.lines[ply].push(point);
        }
    }

    #[inline(always)]
    pub fn probe(&self, depth: i32) -> Option<Entry> {
        let (key, ply) = (self.position.key(), self.ply());
        let deep = match self.shared.filter(SharedTable::has_entries) {
            _ if depth < Table::MIN_DEPTH => None,
            Some(shared) => shared.probe(key, ply),
            None => self.table.probe(key, ply),
        };
        deep.or_else(|| self.workspace.recent.probe(key, ply))
    }

    #[inline(always)]
    pub fn store(&mut self, entry: Entry) {
        if self.mode == Mode::ExactWithoutTable {
            return;
        }
        let (key, ply) = (self.position.key(), self.ply());
        self.workspace.recent.store(key, ply, entry);
        match self.shared.filter(SharedTable::has_entries) {
            _ if entry.depth < Table::MIN_DEPTH => {}
            Some(shared) => shared.store(key, ply, entry),
            None => self.table.store(key, ply, entry),
        }
    }

    /// Whether `entry` makes a search needless.
    #[inline]
    pub fn answers(&self, entry: &Entry, query: Query) -> bool {
        let is_outside = entry.is_at_least(query.beta) || entry.is_at_most(query.alpha);
        if !self.is_selective() {
            return is_outside && entry.depth == query.depth;
        }
        let is_deep_enough = entry.depth >= query.depth;
        match query.expect {
            _ if entry.is_proof() => is_outside || is_deep_enough,
            // A worker that is behind takes the other's result, and so catches up at once.
            Expect::Principal => {
                self.shared.is_some()
                    && is_deep_enough
                    && (is_outside || entry.bound == Bound::Exact)
            }
            _ => is_outside && entry.depth + self.tuning.table_slack >= query.depth,
        }
    }
}
