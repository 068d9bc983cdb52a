//! Which moves a node tries, and in what order.

use super::MAX_PLY;
use super::history::History;
use super::tuning::Tuning;
use crate::board::{Direction, MAX_SIZE, Point, PointSet, SLOTS};
use crate::eval::Evaluator;
use crate::pattern::Position;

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

/// Whether two points could be in one five, by `SLOTS` plus the difference of their slots.
static NEAR: [bool; 2 * SLOTS] = {
    let (mut near, mut index) = ([false; _], 0);
    while index < 16 {
        let offset = Direction::ALL[index / 4].stride().unsigned_abs() as usize * (1 + index % 4);
        (near[SLOTS - offset], near[SLOTS + offset]) = (true, true);
        index += 1;
    }
    near
};

/// Enough for the moves of any node.
const NODE_ROOM: usize = (MAX_SIZE * MAX_SIZE).next_power_of_two();

/// The moves still to be tried at every node of the current line, as one stack.
pub(super) struct MoveStack {
    /// A move's priority above its slot, so that the largest number is the next move.
    moves: Box<[i32]>,
    end: usize,
}

/// One node's part of the [`MoveStack`].
pub(super) struct Picker {
    start: usize,
    end: usize,
    /// The greatest entry, and the last one given out.
    best: i32,
    last: Option<i32>,
}

impl MoveStack {
    const SLOT_BITS: u32 = SLOTS.ilog2();

    pub fn new() -> Self {
        Self {
            moves: vec![0; MAX_PLY * NODE_ROOM].into(),
            end: 0,
        }
    }

    /// Ranks `points` by the policy, which puts threats first, and then by history.
    // Inlined, its set of points would crowd the move loop out of its registers.
    #[inline(never)]
    pub fn open(
        &mut self,
        points: &PointSet,
        position: &Position,
        evaluator: &mut Evaluator,
        history: &History,
        tuning: &Tuning,
    ) -> Picker {
        let (us, mut points) = (position.to_move(), *points);
        if position.rule().restricts(us) {
            points -= position.sure_fouls();
        }
        let start = self.end;
        let slots: &mut [i32; NODE_ROOM] = self.moves[start..]
            .first_chunk_mut()
            .expect("the stack has room for every ply");
        let (merits, answers) = (history.merits(position), history.answers(position));
        let our_last = position.steps().iter().nth_back(1);
        let near = &NEAR[SLOTS - our_last.map_or(0, |step| step.point.slot())..][..SLOTS];
        let mut count = 0;
        evaluator.policy(position, points, |point, policy| {
            let merit = i32::from(merits[point.slot()]) * tuning.history_weight
                + i32::from(answers[point.slot()]) * tuning.answer_weight;
            let priority = policy
                + (merit >> History::MAX_MERIT.ilog2())
                + i32::from(near[point.slot()]) * tuning.follow_up_bonus;
            slots[count % NODE_ROOM] = priority << Self::SLOT_BITS | point.slot() as i32;
            count += 1;
        });
        let [killer, reply] = [history.killer(position), history.reply(position)].map(i32::from);
        let mut best = i32::MIN;
        for entry in &mut slots[..count] {
            let bonus = |slot, bonus: i32| {
                if *entry & (SLOTS as i32 - 1) == slot {
                    bonus << Self::SLOT_BITS
                } else {
                    0
                }
            };
            *entry = entry.wrapping_add(
                bonus(killer, tuning.killer_bonus) + bonus(reply, tuning.reply_bonus),
            );
            best = best.max(*entry);
        }
        self.end += count;
        Picker {
            start,
            end: self.end,
            best,
            last: None,
        }
    }

    /// The best move left, and how far its priority is below the first's. Most nodes stop after a
    /// few moves, so a scan for each beats sorting.
    #[inline]
    pub fn next(&mut self, picker: &mut Picker) -> Option<(Point, i32)> {
        let entries = &self.moves[picker.start..picker.end];
        let entry = match picker.last {
            None => (!entries.is_empty()).then_some(picker.best)?,
            Some(last) => {
                // As an unsigned number, the least negative difference is the greatest, and a plain
                // maximum vectorises. After the lowest entry it comes round to the best.
                let differences = entries.iter().map(|entry| entry.wrapping_sub(last) as u32);
                let entry = last.wrapping_add_unsigned(differences.fold(0, u32::max));
                (entry != picker.best).then_some(entry)?
            }
        };
        picker.last = Some(entry);
        let gap = (picker.best >> Self::SLOT_BITS) - (entry >> Self::SLOT_BITS);
        Some((Point::from_slot(entry as usize % SLOTS), gap))
    }

    #[inline]
    pub fn close(&mut self, picker: Picker) {
        self.end = picker.start;
    }
}
