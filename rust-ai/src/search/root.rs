//! The root's moves, and one search of them at one depth.

use super::moves::Candidates;
use super::query::{Expect, Query};
use super::report::Line;
use super::score::{self, ALL_BUT_LOST, INFINITY, is_loss, result_in};
use super::selective::Standing;
use super::table::Bound;
use super::tree::Tree;
use super::{PLY, SearchError};
use crate::board::{Point, PointSet};
use crate::eval::MAX_VALUE;
use crate::pattern::{Blocks, Position, Threat};
use crate::solve::vcf::{ANY_LENGTH, Found};

#[derive(Debug, Clone)]
pub(super) struct RootMove {
    pub point: Point,
    /// From the last search in which the move beat alpha or was proven to lose.
    pub score: Option<i32>,
    /// The depth of that search, in plies.
    pub depth: u32,
    /// The line after the move. If the score is proven, the winner's moves are from its proof.
    pub line: Vec<Point>,
    /// The line last reported with a proven score, which is too costly to play out at every depth.
    pub proven_line: Option<Line>,
    /// Whether the move is near the stones or answers a threat.
    pub is_candidate: bool,
    /// Among all the root's moves. It does not depend on which are searched together, so neither
    /// do reductions.
    standing: Standing,
    /// Whether another worker was searching it when its turn came.
    is_deferred: bool,
    /// Whether a full VCF search has been run for the opponent after the move.
    is_vetted: bool,
}

impl RootMove {
    /// Records a win found outside the tree, with the line after the move.
    pub fn prove_win(&mut self, score: i32, line: &[Point]) {
        (self.score, self.line) = (Some(score), line.to_vec());
        self.depth = self.depth.max(1);
    }

    pub fn is_lost(&self) -> bool {
        self.score.is_some_and(is_loss)
    }
}

/// One search of some of the root's moves.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pass {
    /// In plies.
    pub depth: u32,
    /// The score to beat, from a move that is searched elsewhere.
    pub alpha: Option<i32>,
    /// The score expected, such as the last depth's.
    pub guess: Option<i32>,
}

/// The moves that the threats leave: fives, else blocks of a five, else defences, else all.
fn sensible_moves(position: &Position) -> PointSet {
    let us = position.to_move();
    if position.has(us, Threat::Five) {
        return position.points(us, Threat::Five);
    }
    match position.blocks() {
        Some(Blocks::None) => position.points(us.opponent(), Threat::Five),
        Some(blocks) => blocks.iter().collect(),
        None => position
            .defences()
            .map_or_else(|| position.board().empty_points(), |(points, _)| points),
    }
}

impl Tree<'_> {
    /// Nodes for the VCF search that a move must survive to become the best.
    const VETTING_NODES: u64 = 1_500;

    /// The root's moves among `allowed` (all if that is empty), best first. There are none only
    /// if Black has nothing but fouls left.
    pub fn root_moves(&mut self, allowed: &[Point]) -> Result<Vec<RootMove>, SearchError> {
        let position = &self.position;
        let (board, us) = (position.board(), position.to_move());
        let legal: PointSet = board
            .empty_points()
            .into_iter()
            .filter(|&point| position.is_legal(us, point))
            .collect();
        let mut wanted = legal;
        if !allowed.is_empty() {
            wanted &= allowed
                .iter()
                .copied()
                .filter(|&point| board.contains(point))
                .collect();
            let must_foul = legal.is_empty() && allowed.iter().any(|&point| board.is_empty(point));
            if wanted.is_empty() && !must_foul {
                return Err(SearchError::NoLegalMove);
            }
        }
        let mut ranked = sensible_moves(position);
        ranked &= legal;
        let mut chosen = ranked;
        chosen &= wanted;
        if chosen.is_empty() {
            (ranked, chosen) = (legal, wanted);
        }

        let is_forcing =
            position.has(us, Threat::Five) || position.has(us.opponent(), Threat::Five);
        let candidates = if is_forcing {
            board.points_near_stones()
        } else {
            Candidates::of(position).points
        };
        let centre = board.size() / 2;
        let mut policies = Vec::new();
        self.evaluator.policy(position, ranked, |point, policy| {
            policies.push((point, policy))
        });
        // Training games end where the threats show a win, so the policy does not know such a move.
        let win = position.quick_win().filter(|_| self.is_selective());
        policies.sort_by_key(|&(point, policy)| {
            let off_centre =
                point.row().abs_diff(centre).pow(2) + point.col().abs_diff(centre).pow(2);
            // On an empty board the policy has nothing to go by.
            let policy = if board.stone_count() == 0 { 0 } else { policy };
            (
                Some(point) != win,
                !candidates.contains(point),
                -policy,
                off_centre,
            )
        });
        let best_policy = policies.first().map_or(0, |&(_, policy)| policy);
        let moves = policies
            .into_iter()
            .enumerate()
            .map(|(rank, (point, policy))| RootMove {
                point,
                score: None,
                depth: 0,
                line: Vec::new(),
                proven_line: None,
                is_candidate: candidates.contains(point),
                standing: Standing {
                    rank,
                    gap: (best_policy - policy).max(0),
                },
                is_deferred: false,
                is_vetted: false,
            });
        Ok(moves
            .filter(|root_move| chosen.contains(root_move.point))
            .collect())
    }

    /// Finds the best of `moves` and brings it to the front. The window starts narrow, around the
    /// guess, and widens until the score is exact or no more than the pass's alpha.
    pub fn search_root(&mut self, moves: &mut [RootMove], pass: Pass) -> (i32, Bound) {
        let floor = pass.alpha.unwrap_or(-INFINITY);
        let guess = pass.guess.map(|guess| guess.max(floor)).filter(|guess| {
            pass.depth > 3 && (1 - MAX_VALUE..MAX_VALUE).contains(guess) && self.is_selective()
        });
        let mut width = self.tuning.aspiration_window.max(1) + guess.unwrap_or(0).abs() / 8;
        let open = (floor, INFINITY);
        let (mut alpha, mut beta) = guess.map_or(open, |guess| {
            (pass.alpha.unwrap_or(guess - width), guess + width)
        });
        loop {
            let (score, bound) = self.search_window(moves, pass, alpha, beta);
            width *= 2;
            match bound {
                _ if self.meter.is_stopped() => return (score, bound),
                Bound::Exact => return (score, bound),
                Bound::AtMost if alpha == floor => return (score, bound),
                Bound::AtMost if score - width < -MAX_VALUE / 2 => (alpha, beta) = open,
                Bound::AtMost => alpha = score - width,
                Bound::AtLeast if score + width > MAX_VALUE / 2 => (alpha, beta) = open,
                Bound::AtLeast => beta = score + width,
            }
        }
    }

    /// Searches `moves` in order, bringing each new best to the front. Returns the best score,
    /// which is a bound if it is outside the window.
    fn search_window(
        &mut self,
        moves: &mut [RootMove],
        pass: Pass,
        alpha: i32,
        beta: i32,
    ) -> (i32, Bound) {
        let depth = pass.depth;
        let mut query = Query {
            alpha,
            beta,
            depth: depth as i32 * PLY,
            expect: Expect::Principal,
        };
        let mut best_score = -INFINITY;
        self.workspace.refutations.fill(0);
        let count = moves.len();
        // A second round takes the deferred moves.
        for turn in 0..2 * count {
            let index = turn % count;
            let root_move = &mut moves[index];
            if turn < count {
                root_move.is_deferred = index > 0 && self.should_defer(root_move.point, query);
            }
            if root_move.is_deferred == (turn < count) {
                continue;
            }
            let is_first = turn == 0 && pass.alpha.is_none();
            let score = self.search_root_move(root_move, query, is_first);
            if self.meter.is_stopped() {
                break;
            }
            best_score = best_score.max(score);
            if score > query.alpha || is_loss(score) {
                (root_move.score, root_move.depth) = (Some(score), depth);
            }
            if score > query.alpha {
                moves[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
                query.alpha = score;
            }
        }
        (best_score, Bound::of(best_score, alpha, beta))
    }

    fn search_root_move(&mut self, root_move: &mut RootMove, query: Query, is_first: bool) -> i32 {
        let point = root_move.point;
        if self.position.threat(self.position.to_move(), point) == Threat::Five {
            return result_in(1, 0);
        }
        if self.is_dead_draw && self.is_selective() {
            return 0;
        }
        let known_loss = root_move
            .score
            .filter(|&score| is_loss(score) && self.is_selective());
        if let Some(score) = known_loss.filter(|&score| score <= query.alpha) {
            return score;
        }
        // A proof stands, even if this depth would not find it again.
        if let Some(score) = root_move
            .score
            .filter(|&score| score::is_win(score) && self.is_selective())
        {
            return score;
        }
        // The root prunes as a far deeper node would, once some move is known not to lose.
        let deeper = Query {
            depth: 2 * (query.depth + PLY),
            ..query
        };
        if self.is_selective()
            && !is_first
            && query.alpha >= ALL_BUT_LOST
            && root_move
                .standing
                .reaches(self.tuning.too_late(deeper, query.alpha, false, false))
        {
            return ALL_BUT_LOST;
        }
        let depth = query.depth - PLY + self.extension(point);
        let reduction =
            (!is_first).then(|| self.reduction(point, root_move.standing, query.alpha, query));
        let mut score = self.search_move(point, Query { depth, ..query }, reduction);
        if self.meter.is_stopped() {
            return score;
        }
        // A known loss keeps the line of its proof until a faster one is found.
        let is_news = known_loss.is_none_or(|known| score <= known);
        if score > query.alpha {
            if is_news {
                root_move.line = self.line_after_root_move().collect();
            }
            if self.is_selective() && !score::is_win(score) && !root_move.is_vetted {
                score = score.min(self.vet(root_move));
            }
        } else if is_news && is_loss(score) {
            root_move.line.clear();
        }
        score.min(known_loss.unwrap_or(INFINITY))
    }

    /// An upper bound on the move's score from a full VCF search, since the leaves' can miss one.
    fn vet(&mut self, root_move: &mut RootMove) -> i32 {
        root_move.is_vetted = true;
        self.position.make(root_move.point);
        let vcf = &mut self.workspace.vcf;
        let mut ceiling = INFINITY;
        if let Found::Win(_) = vcf.search(
            &mut self.position,
            &mut self.meter,
            ANY_LENGTH,
            Self::VETTING_NODES,
        ) {
            root_move.line =
                vcf.shortest_line(&mut self.position, &mut self.meter, Self::VETTING_NODES / 8);
            ceiling = -result_in(root_move.line.len() as i32, 1);
        }
        self.position.unmake();
        ceiling
    }

    /// The exact score of each candidate at `depth` plies, best first, or `None` if stopped.
    pub fn score_candidates(
        &mut self,
        moves: &[RootMove],
        depth: u32,
    ) -> Option<Vec<(Point, i32)>> {
        let has_candidates = moves.iter().any(|root_move| root_move.is_candidate);
        let query = Query {
            alpha: -INFINITY,
            beta: INFINITY,
            depth: depth as i32 * PLY,
            expect: Expect::Principal,
        };
        let mut scores = Vec::new();
        for root_move in moves
            .iter()
            .filter(|root_move| root_move.is_candidate || !has_candidates)
        {
            let mut copy = RootMove {
                is_vetted: true,
                ..root_move.clone()
            };
            scores.push((copy.point, self.search_root_move(&mut copy, query, true)));
        }
        scores.sort_by_key(|&(_, score)| -score);
        (!self.meter.is_stopped()).then_some(scores)
    }
}
