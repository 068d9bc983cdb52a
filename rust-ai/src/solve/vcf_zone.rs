//! The moves that may stop a threatened VCF.
//!
//! Take one VCF that the attacker would have if the defender passed. One more defending stone
//! leaves those very moves winning, unless the stone
//! - takes one of its fours, blocks or final five points,
//! - in Caro, stands at an end of one of the fives, which may give its four another block,
//! - makes a four, at once or together with the blocks, or
//! - in Renju, makes one of the fours a foul, or the last block no foul.

use std::iter::Peekable;

use super::vcf::Move;
use crate::board::{Direction, Point, PointSet, Side};
use crate::monitor::Meter;
use crate::pattern::{Blocks, Position, Shape, Threat};
use crate::rules::{self, points_along};

/// What one VCF depends on. The fours that the defender has beforehand are left out.
#[derive(Default)]
pub(super) struct VcfZone {
    /// Every move that could spoil it, had the defender played it just before.
    pub spoilers: PointSet,
    /// The points where the defender would make a three or more together with the blocks.
    pub threes: PointSet,
    /// Whether it rests on a point being, or only seeming, forbidden.
    pub rests_on_fouls: bool,
}

impl VcfZone {
    /// Replays the `moves` of a win for the side to move. Gives `None` if they are no VCF here.
    pub fn of(
        position: &mut Position,
        meter: &mut Meter,
        moves: impl Iterator<Item = Move>,
    ) -> Option<Self> {
        let (start, mut vcf_zone) = (position.steps().len(), Self::default());
        let is_win = vcf_zone.replay(position, meter, &mut moves.peekable(), 0);
        while position.steps().len() > start {
            position.unmake();
        }
        is_win.map(|()| vcf_zone)
    }

    /// Replays the branch whose four is at `ply`. It takes its moves back only if it wins.
    fn replay(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        moves: &mut Peekable<impl Iterator<Item = Move>>,
        ply: u16,
    ) -> Option<()> {
        let (attacker, defender) = (position.to_move(), position.to_move().opponent());
        let four = (moves.next_if(|next| next.ply == ply).map(|next| next.point))
            .or_else(|| position.first_point(attacker, Threat::OpenFour))?;
        if position.threat(attacker, four) < Threat::Four || !position.is_legal(attacker, four) {
            return None;
        }
        if seems_double_three(position, four) {
            self.add_foul_changers(position, meter, four, defender);
        }
        self.spoilers.insert(four);
        meter.tick();
        position.make(four);
        if position.has(defender, Threat::Five) {
            return None;
        }
        self.spoilers |= position.zone_of_fives(attacker);
        match position.blocks()? {
            Blocks::None => {}
            Blocks::One(block) if !position.is_legal(defender, block) => {
                self.add_foul_changers(position, meter, block, defender);
            }
            blocks => self.replay_blocks(position, meter, moves, blocks, ply + 1)?,
        }
        position.unmake();
        Some(())
    }

    /// The win may come from a position with one more stone, where a four had other blocks. So
    /// branches are taken in their order, each by its own block if that is still one.
    fn replay_blocks(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        moves: &mut Peekable<impl Iterator<Item = Move>>,
        mut blocks: Blocks,
        ply: u16,
    ) -> Option<()> {
        let defender = position.to_move();
        while let Some(&first) = blocks.as_slice().first() {
            let recorded = moves.next_if(|next| next.ply == ply).map(|next| next.point);
            let block =
                (recorded.filter(|point| blocks.as_slice().contains(point))).unwrap_or(first);
            blocks = blocks.iter().filter(|&other| other != block).collect();
            meter.tick();
            position.make(block);
            for (point, shape) in changed_shapes(position, defender) {
                if shape >= Shape::Three {
                    self.threes.insert(point);
                }
                if shape >= Shape::Four {
                    self.spoilers.insert(point);
                }
            }
            self.replay(position, meter, moves, ply + 1)?;
            position.unmake();
            while moves.next_if(|next| next.ply > ply).is_some() {}
        }
        Some(())
    }

    /// Adds the points where a stone of `side` changes whether `point` is forbidden. False threes
    /// let a stone act from afar, so every point is tried.
    fn add_foul_changers(
        &mut self,
        position: &Position,
        meter: &mut Meter,
        point: Point,
        side: Side,
    ) {
        self.rests_on_fouls = true;
        let mut board = position.board().clone();
        let was_forbidden = rules::is_forbidden(&board, point);
        let mut others = board.empty_points();
        if position.threat(Side::Black, point) == Threat::Forbidden {
            // Overlines and double fours depend on the point's own lines alone.
            others = Direction::ALL
                .into_iter()
                .flat_map(|line| points_along(point, line, board.empty_around(point, line)))
                .collect();
        }
        for other in others.into_iter().filter(|&other| other != point) {
            meter.tick();
            board.place(other, side);
            if rules::is_forbidden(&board, point) != was_forbidden {
                self.spoilers.insert(other);
            }
            board.lift(other, side);
        }
    }
}

/// Whether the side to move may foul, and would make two threes, real or false, at `point`.
pub(super) fn seems_double_three(position: &Position, point: Point) -> bool {
    let side = position.to_move();
    position.rule().restricts(side) && position.shapes(side, point).count(Shape::OpenThree) > 1
}

/// The shape that `side` would now make on each line that the last move changed.
pub(super) fn changed_shapes(
    position: &Position,
    side: Side,
) -> impl Iterator<Item = (Point, Shape)> {
    let last = position.steps().last().into_iter();
    last.flat_map(|step| position.neighbours(step.point))
        .map(move |(point, direction)| (point, position.shapes(side, point).along(direction)))
}
