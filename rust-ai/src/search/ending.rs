//! Plays a proven result out to the five, from what the tables remember of its proof.
//!
//! The winner makes only moves that are proven to win in the plies that are left. The loser makes
//! the move that is known to last longest.

use super::query::{Expect, Query};
use super::score::{PROVEN, result_in, win_in};
use super::tree::Tree;
use super::{MAX_PLY, PLY};
use crate::board::{Point, Side};
use crate::pattern::{Blocks, Threat};
use crate::solve::vcf::Found;

/// The nodes for a look at the VCF after one defence, and for finding again one that is needed.
const PROBE_NODES: u64 = 50;
const VCF_NODES: u64 = 1_000;

/// What to do where the tables have forgotten a part of the proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Gaps {
    /// The loser chooses another defence.
    Avoid,
    /// The part is searched again.
    Prove,
}

/// What is known of a position that is proven.
#[derive(Clone, Copy)]
struct Known {
    /// The game ends within this many plies.
    plies: i32,
    best: Option<Point>,
}

/// A walk to the end of the game. Each step gives the moves from there on, last move first, or
/// `None` if it finds no end within its `plies`. A `hint` is a line that the proof came with.
struct Ending<'t, 'a> {
    tree: &'t mut Tree<'a>,
    winner: Side,
    gaps: Gaps,
}

impl Tree<'_> {
    /// The game from the root to its end, where the first move of `start` is proven to win in
    /// `result` plies, or to lose if that is negative. The rest of `start` comes from that proof.
    pub fn ending(&mut self, start: &[Point], result: i32, gaps: Gaps) -> Option<Vec<Point>> {
        let us = self.position.to_move();
        if self.position.threat(us, start[0]) == Threat::Five {
            return Some(vec![start[0]]);
        }
        let winner = if result > 0 { us } else { us.opponent() };
        let mut ending = Ending {
            tree: self,
            winner,
            gaps,
        };
        let mut moves = ending.play(start[0], result.abs(), start)?;
        moves.reverse();
        Some(moves)
    }
}

impl Ending<'_, '_> {
    fn is_winners_turn(&self) -> bool {
        self.tree.position.to_move() == self.winner
    }

    fn is_playable(&self, point: Point) -> bool {
        let position = &self.tree.position;
        position.board().is_empty(point) && position.is_legal(position.to_move(), point)
    }

    fn after<T>(&mut self, point: Point, work: impl FnOnce(&mut Self) -> T) -> T {
        self.tree.meter.tick();
        self.tree.position.make(point);
        let result = work(self);
        self.tree.position.unmake();
        result
    }

    fn play(&mut self, point: Point, plies: i32, hint: &[Point]) -> Option<Vec<Point>> {
        if plies < 2 || !self.is_playable(point) || self.tree.meter.is_stopped() {
            return None;
        }
        let hint = hint.strip_prefix(&[point]).unwrap_or_default();
        let mut moves = self.after(point, |ending| match ending.is_winners_turn() {
            true => ending.attack(plies - 1, hint),
            false => ending.defend(plies - 1, hint),
        })?;
        moves.push(point);
        Some(moves)
    }

    fn attack(&mut self, plies: i32, hint: &[Point]) -> Option<Vec<Point>> {
        if let Some(five) = self.tree.position.first_point(self.winner, Threat::Five) {
            return Some(vec![five]);
        }
        match self.tree.position.blocks() {
            Some(Blocks::None) => return None,
            Some(Blocks::One(block)) => return self.play(block, plies, hint),
            Some(Blocks::Two(_)) | None => {}
        }
        (hint.first())
            .and_then(|&point| self.play(point, plies, hint))
            .or_else(|| self.attack_as_known(plies))
            .or_else(|| {
                self.prove_again(plies)
                    .then(|| self.attack_as_known(plies))?
            })
    }

    fn attack_as_known(&mut self, plies: i32) -> Option<Vec<Point>> {
        let known = self.quick_win().or_else(|| self.recall());
        known
            .filter(|known| known.plies <= plies)
            .and_then(|known| self.play(known.best?, plies, &[]))
            .or_else(|| self.vcf(plies))
    }

    fn vcf(&mut self, plies: i32) -> Option<Vec<Point>> {
        let tree = &mut *self.tree;
        let (position, vcf) = (&mut tree.position, &mut tree.workspace.vcf);
        let found = vcf.search(position, &mut tree.meter, plies, VCF_NODES);
        matches!(found, Found::Win(_)).then(|| vcf.line(position).into_iter().rev().collect())
    }

    /// Deepens a search for nothing but a win within `plies`, which leaves its proof in the table.
    fn prove_again(&mut self, plies: i32) -> bool {
        let tree = &mut *self.tree;
        if self.gaps == Gaps::Avoid || tree.ply() >= MAX_PLY {
            return false;
        }
        let beta = result_in(plies, tree.ply());
        for depth in 1..=2 * plies {
            let score = tree.search(Query {
                alpha: beta - 1,
                beta,
                depth: depth * PLY,
                expect: Expect::Principal,
            });
            if tree.meter.is_stopped() || score >= beta {
                return !tree.meter.is_stopped();
            }
        }
        false
    }

    fn defend(&mut self, plies: i32, hint: &[Point]) -> Option<Vec<Point>> {
        let position = &self.tree.position;
        if position.has(position.to_move(), Threat::Five) {
            return None;
        }
        let empty = position.board().empty_points();
        let is_playable = |&point: &Point| self.is_playable(point);
        let Some(idle) = empty.into_iter().find(is_playable) else {
            // Black has only fouls left, and the first of them ends the game.
            return empty.into_iter().next().map(|foul| vec![foul]);
        };
        let last_resort = match position.blocks() {
            None => idle,
            Some(Blocks::Two(blocks)) => blocks[0],
            Some(Blocks::One(block)) if is_playable(&block) => {
                return self.play(block, plies, hint);
            }
            Some(_) => {
                let fives = position.points(self.winner, Threat::Five);
                let blocks = hint.first().copied().into_iter().chain(fives);
                let block = blocks
                    .filter(|&point| fives.contains(point))
                    .find(is_playable);
                return self.play(block.unwrap_or(idle), plies, hint);
            }
        };
        (self.defences(plies, hint).into_iter().chain([last_resort]))
            .find_map(|point| self.play(point, plies, hint))
    }

    /// The defences whose refutations are known or may be searched for, the most stubborn first.
    fn defences(&mut self, plies: i32, hint: &[Point]) -> Vec<Point> {
        let position = &self.tree.position;
        let blocks = position.blocks().map(|blocks| blocks.iter().collect());
        let mut others = blocks.unwrap_or_else(|| match position.defences() {
            Some((points, _)) if !points.is_empty() => points,
            _ => position.board().points_near_stones(),
        });
        let hinted = hint.first().copied();
        let first = hinted.or_else(|| self.recall()?.best);
        others -= first.into_iter().collect();
        // Among defences that last equally long, one that meets a threat looks the most natural.
        let mut others: Vec<_> = others.into_iter().collect();
        others.sort_by_key(|&point| std::cmp::Reverse(position.threat(self.winner, point)));

        let mut ranked = Vec::new();
        for point in first.into_iter().chain(others) {
            if !self.is_playable(point) {
                continue;
            }
            let known = self.after(point, Self::plies_left);
            let is_assumed_longest = Some(point) == hinted || self.gaps == Gaps::Prove;
            if let Some(length) = known.or(is_assumed_longest.then_some(plies)) {
                ranked.push((point, length.min(plies - 1), known.is_some()));
            }
        }
        ranked
            .sort_by_key(|&(point, length, is_known)| (-length, Some(point) != hinted, !is_known));
        ranked.into_iter().map(|(point, ..)| point).collect()
    }

    /// The plies within which the game is known to end.
    fn plies_left(&mut self) -> Option<i32> {
        if let Some(result) = self.tree.position.quick_result() {
            return ((result > 0) == self.is_winners_turn()).then_some(result.abs());
        }
        if let Some(block) = self.tree.position.forced_block() {
            return Some(1 + self.after(block, Self::plies_left)?);
        }
        let recalled = self.recall().map(|known| known.plies);
        if recalled.is_some() || !self.is_winners_turn() {
            return recalled;
        }
        let tree = &mut *self.tree;
        (tree.workspace.vcf).probe(&mut tree.position, &mut tree.meter, PROBE_NODES)
    }

    /// The win that the threats alone show, where neither side has a five point.
    fn quick_win(&self) -> Option<Known> {
        let position = &self.tree.position;
        let plies = position.quick_result()?;
        let best = position.quick_win();
        Some(Known { plies, best })
    }

    /// The fastest proof of this position in the search's tables and the VCT solver's.
    fn recall(&self) -> Option<Known> {
        let (tree, ply) = (&*self.tree, self.tree.ply());
        let searched = [tree.probe(i32::MAX), tree.probe(0)]
            .into_iter()
            .flatten()
            .filter(|entry| match self.is_winners_turn() {
                true => entry.is_at_least(PROVEN),
                false => entry.is_at_most(-PROVEN),
            })
            .filter_map(|entry| {
                Some(Known {
                    plies: win_in(entry.score)?.abs() - ply as i32,
                    best: entry.best,
                })
            });
        let solved = (tree.workspace.solver)
            .recall(&tree.position, self.winner)
            .map(|(plies, best)| Known { plies, best });
        searched.chain(solved).min_by_key(|known| known.plies)
    }
}
