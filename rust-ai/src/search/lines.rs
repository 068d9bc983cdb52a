//! The line that is reported for a root move.

use super::MAX_PLY;
use super::ending::Gaps;
use super::report::Line;
use super::root::RootMove;
use super::score::win_in;
use super::tree::Tree;
use crate::board::Point;
use crate::pattern::{Blocks, Threat};

/// Playing a proof out may run this far past the deadline or a cancel.
const GUARANTEED_NODES: u64 = 4_000;
/// The nodes for a more stubborn defence, where the line ends sooner than its score says.
const LENGTHENING_NODES: u64 = 10_000;
/// The nodes for a line that cannot be ended without proving a forgotten part again.
const REPROVING_NODES: u64 = 300_000;

impl Tree<'_> {
    /// The move's line. That of a proven score runs to the end of the game, unless a part of the
    /// proof is forgotten and there is no time to find it again.
    pub fn line_of(&mut self, root_move: &mut RootMove) -> Line {
        let score = root_move.score.unwrap_or(0);
        if let Some(line) = (root_move.proven_line.as_ref()).filter(|line| line.score == score) {
            return line.clone();
        }
        let start = [&[root_move.point], &root_move.line[..]].concat();
        let Some(result) = win_in(score) else {
            let moves = self.continued(&start);
            return Line { score, moves };
        };
        let moves = self.played_out(&start, result).unwrap_or_else(|| {
            start
                .into_iter()
                .take(result.unsigned_abs() as usize)
                .collect()
        });
        root_move.proven_line.insert(Line { score, moves }).clone()
    }

    fn played_out(&mut self, start: &[Point], result: i32) -> Option<Vec<Point>> {
        let mut attempt = |gaps, guaranteed, nodes| {
            let count = self.meter.set_aside(guaranteed, nodes);
            let moves = self.ending(start, result, gaps);
            self.meter.resume(count);
            moves
        };
        match attempt(Gaps::Avoid, GUARANTEED_NODES, REPROVING_NODES) {
            Some(moves) if moves.len() == result.unsigned_abs() as usize => Some(moves),
            Some(moves) => attempt(Gaps::Prove, 0, LENGTHENING_NODES)
                .filter(|other| other.len() > moves.len())
                .or(Some(moves)),
            None => attempt(Gaps::Prove, GUARANTEED_NODES, REPROVING_NODES),
        }
    }

    /// `start`, continued as far as forced moves and the table tell.
    fn continued(&mut self, start: &[Point]) -> Vec<Point> {
        let mut known = start.iter().copied();
        let mut moves = Vec::new();
        let mut made = 0;
        while let Some(point) = known
            .next()
            .or_else(|| self.obvious_move().filter(|_| made < MAX_PLY))
        {
            moves.push(point);
            let us = self.position.to_move();
            if self.position.threat(us, point) == Threat::Five || !self.position.is_legal(us, point)
            {
                break;
            }
            self.position.make(point);
            made += 1;
        }
        (0..made).for_each(|_| self.position.unmake());
        moves
    }

    fn obvious_move(&self) -> Option<Point> {
        let (position, us) = (&self.position, self.position.to_move());
        let remembered = || self.probe(i32::MAX)?.best;
        let block = || match position.blocks()? {
            Blocks::None => position.first_point(us.opponent(), Threat::Five),
            Blocks::One(block) => Some(block),
            Blocks::Two(blocks) => remembered()
                .filter(|best| blocks.contains(best))
                .or(Some(blocks[0])),
        };
        let point = position
            .first_point(us, Threat::Five)
            .or_else(block)
            .or_else(|| position.first_point(us, Threat::OpenFour))
            .or_else(|| position.winning_four_three(us).map(|(point, _)| point))
            .or_else(remembered)?;
        (position.board().is_empty(point) && position.is_legal(us, point)).then_some(point)
    }
}
