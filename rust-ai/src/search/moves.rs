//! Which moves a node tries, and in what order.

use super::MAX_PLY;
use super::tuning::Tuning;
use crate::board::{MAX_SIZE, Point, PointSet, SLOTS, Side};
use crate::eval::Evaluator;
use crate::pattern::{Position, Threat};

/// The moves worth trying where neither side has a five point. Fouls are still among them.
#[derive(Clone, Copy)]
pub(crate) struct Candidates {
    pub points: PointSet,
    /// If the opponent has a threat, the plies in which every other move loses to it.
    pub others_lose_in: Option<i32>,
}

impl Candidates {
    #[inline]
    pub fn of(position: &Position) -> Self {
        match position.defences() {
            Some((points, plies)) => Self {
                points,
                others_lose_in: Some(plies),
            },
            None => Self {
                points: position.board().points_near_stones(),
                others_lose_in: None,
            },
        }
    }

    /// The moves that must also lose before the position counts as lost.
    pub fn far_moves(&self, position: &Position) -> PointSet {
        if self.others_lose_in.is_some() {
            return PointSet::default();
        }
        let mut far = position.board().empty_points();
        far -= self.points;
        far
    }
}

/// What the search has learned about moves so far.
pub(super) struct History {
    merit: [[i16; SLOTS]; 2],
    /// The slot of the move that last refuted each move.
    replies: [[u16; SLOTS]; 2],
    /// The slot of the move that last cut off at each ply.
    killers: [u16; MAX_PLY],
}

impl History {
    pub const MAX_MERIT: i32 = 1 << 12;

    pub fn new() -> Self {
        Self {
            merit: [[0; SLOTS]; 2],
            replies: [[0; SLOTS]; 2],
            killers: [0; MAX_PLY],
        }
    }

    #[inline]
    pub fn merit(&self, side: Side, point: Point) -> i32 {
        self.merit[side as usize][point.slot()].into()
    }

    /// Notes that `best` cut off a search of `plies`, after `failures` did not.
    pub fn reward(&mut self, position: &Position, best: Point, failures: &[Point], plies: i32) {
        let side = position.to_move() as usize;
        let bonus = (64 + 96 * plies).min(Self::MAX_MERIT / 4);
        let changes = failures
            .iter()
            .map(|&point| (point, -bonus))
            .chain([(best, bonus)]);
        for (point, change) in changes {
            let merit = &mut self.merit[side][point.slot()];
            *merit += (change - i32::from(*merit) * bonus / Self::MAX_MERIT) as i16;
        }
        self.killers[position.steps().len()] = best.slot() as u16;
        self.replies[side][last_slot(position)] = best.slot() as u16;
    }
}

fn last_slot(position: &Position) -> usize {
    position.steps().last().map_or(0, |step| step.point.slot())
}

/// The moves still to be tried at every node of the current line, as one stack.
pub(super) struct MoveStack {
    /// A move's priority above its slot, so that the largest number is the next move.
    moves: Vec<i32>,
}

/// One node's part of the [`MoveStack`].
pub(super) struct Picker {
    start: usize,
    end: usize,
    best_priority: i32,
}

impl MoveStack {
    const SLOT_BITS: u32 = SLOTS.ilog2();
    const MAX_PRIORITY: i32 = i32::MAX >> (Self::SLOT_BITS + 1);

    pub fn new() -> Self {
        // A ply can hold two nodes, when one tests whether its table move is singular.
        Self {
            moves: Vec::with_capacity(2 * MAX_PLY * MAX_SIZE * MAX_SIZE),
        }
    }

    /// Ranks `points` by the policy, which puts threats first, and then by history.
    #[inline]
    pub fn open(
        &mut self,
        points: PointSet,
        position: &Position,
        evaluator: &mut Evaluator,
        history: &History,
        tuning: &Tuning,
    ) -> Picker {
        let us = position.to_move();
        let killer = usize::from(history.killers[position.steps().len()]);
        let reply = usize::from(history.replies[us as usize][last_slot(position)]);
        let start = self.moves.len();
        let mut best_priority = -Self::MAX_PRIORITY;
        evaluator.policy(position, points, |point, policy| {
            let learned = history.merit(us, point) * tuning.history_weight / History::MAX_MERIT
                + i32::from(point.slot() == killer) * tuning.killer_bonus
                + i32::from(point.slot() == reply) * tuning.reply_bonus;
            let priority = (policy + learned).clamp(-Self::MAX_PRIORITY, Self::MAX_PRIORITY);
            if position.threat(us, point) != Threat::Forbidden {
                best_priority = best_priority.max(priority);
                self.moves
                    .push(priority << Self::SLOT_BITS | point.slot() as i32);
            }
        });
        Picker {
            start,
            end: self.moves.len(),
            best_priority,
        }
    }

    /// The best move left, and how far its priority is below the first's. Most nodes stop after a
    /// few moves, so a scan for each beats sorting.
    #[inline]
    pub fn next(&mut self, picker: &mut Picker) -> Option<(Point, i32)> {
        let moves = &mut self.moves[picker.start..picker.end];
        let best = moves.iter().copied().reduce(i32::max)?;
        let last = moves[moves.len() - 1];
        moves
            .iter_mut()
            .for_each(|entry| *entry = if *entry == best { last } else { *entry });
        picker.end -= 1;
        let point = Point::from_slot(best as usize % SLOTS);
        Some((point, picker.best_priority - (best >> Self::SLOT_BITS)))
    }

    #[inline]
    pub fn close(&mut self, picker: Picker) {
        self.moves.truncate(picker.start);
    }
}
