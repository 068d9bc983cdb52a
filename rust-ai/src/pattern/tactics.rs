//! What the threats of a position prove without a search. Everything here is exact: the search
//! and the solvers build their proofs on it.

use super::{Blocks, Position, Shape, Threat};
use crate::board::{Direction, MARGIN, Point, PointSet, Side, bits};
use crate::rules::{self, points_along};

impl Position {
    /// Whether `side` may play the empty `point` without a foul.
    #[inline]
    pub fn is_legal(&self, side: Side, point: Point) -> bool {
        !self.rule().restricts(side)
            || match self.threat(side, point) {
                Threat::Forbidden => false,
                Threat::DoubleThree | Threat::FourThree => {
                    self.shapes(side, point).count(Shape::OpenThree) < 2
                        || !rules::is_forbidden(self.board(), point)
                }
                _ => true,
            }
    }

    /// Black's fouls that need no look beyond their own lines, in a rule that has fouls.
    #[inline]
    pub fn sure_fouls(&self) -> PointSet {
        let mut fouls = self.points(Side::Black, Threat::Forbidden);
        fouls -= self.points(Side::Black, Threat::OpenThree);
        fouls
    }

    /// Whether neither side can ever make five, or foul. Scans the board.
    pub fn is_dead_draw(&self) -> bool {
        let is_dead = |side, point| self.shapes(side, point).count(Shape::Dead) == 4;
        let mut points = self.board().empty_points().into_iter();
        points.all(|point| Side::BOTH.into_iter().all(|side| is_dead(side, point)))
    }

    /// The first point of this class or a stronger one.
    #[inline(always)]
    pub fn first_point(&self, side: Side, at_least: Threat) -> Option<Point> {
        self.has(side, at_least)
            .then(|| self.points(side, at_least).into_iter().next())?
    }

    /// A win for the side to move in 1, 3 or 5 plies, or a loss in 2 (negative), if the threats
    /// alone show one.
    #[inline(always)]
    pub fn quick_result(&self) -> Option<i32> {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        if self.has(us, Threat::Five) {
            return Some(1);
        }
        if self.has(them, Threat::Five) {
            return self.cannot_block().then_some(-2);
        }
        if self.has(us, Threat::OpenFour) {
            return Some(3);
        }
        let double_three_wins = self.count(us, Threat::DoubleThree) > 0
            && !self.has(them, Threat::Four)
            && !self.rule().restricts(us);
        (double_three_wins || self.winning_four_three(us).is_some()).then_some(5)
    }

    /// The first move of the win that [`Position::quick_result`] shows, if it shows one.
    pub fn quick_win(&self) -> Option<Point> {
        self.quick_result().filter(|&plies| plies > 0)?;
        let us = self.to_move();
        let is_double_three = |&point: &Point| self.threat(us, point) == Threat::DoubleThree;
        self.first_point(us, Threat::Five)
            .or_else(|| self.first_point(us, Threat::OpenFour))
            .or_else(|| Some(self.winning_four_three(us)?.0))
            .or_else(|| (self.points(us, Threat::DoubleThree).into_iter()).find(is_double_three))
    }

    /// A four-three of `side` and its blocks, where no block makes a four. A restricted side gets
    /// none: its three may turn out to end in a foul.
    #[inline(always)]
    pub fn winning_four_three(&self, side: Side) -> Option<(Point, Blocks)> {
        if !self.has(side, Threat::FourThree) || self.rule().restricts(side) {
            return None;
        }
        let is_harmless = |block| self.threat(side.opponent(), block) < Threat::Four;
        self.points(side, Threat::FourThree)
            .into_iter()
            .map(|point| (point, self.blocks_of_four(side, point)))
            .find(|(_, blocks)| blocks.iter().all(is_harmless))
    }

    /// If the opponent threatens an open four or a winning four-three: every move that does not
    /// lose to it, and the plies in which the others lose. Fouls are not filtered out.
    ///
    /// Neither side may have a five point.
    pub fn defences(&self) -> Option<(PointSet, i32)> {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let (mut defences, plies) = if self.has(them, Threat::OpenFour) {
            let mut common = self.board().empty_points();
            for point in self.points(them, Threat::OpenFour) {
                common &= self.spoilers(point, Threat::OpenFour);
            }
            (common, 4)
        } else {
            let (point, blocks) = self.winning_four_three(them)?;
            let mut spoilers = self.spoilers(point, Threat::FourThree);
            for block in blocks.iter() {
                let prepares_counter_four = |direction, bit| {
                    self.threat_after(us, block, us, direction, bit) >= Threat::Four
                };
                self.add_cells_around(block, &mut spoilers, |_| true, prepares_counter_four);
            }
            if self.rule().needs_open_end() {
                self.add_openers_of_counter_fours(point, &mut spoilers);
            }
            (spoilers, 6)
        };
        if self.has(us, Threat::Four) {
            defences |= self.points(us, Threat::Four);
        }
        Some((defences, plies))
    }

    /// In Caro a stone at one end of a five gives its four a second block, at the other end. Adds
    /// the moves that would so give the opponent's `four` a block that may make a four of ours.
    #[inline(never)]
    pub(super) fn add_openers_of_counter_fours(&self, four: Point, set: &mut PointSet) {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let Some((direction, line)) = self.line_of_four(them, four) else {
            return;
        };
        // The new stone is on the block's line, so it could make a four of a three there.
        let may_make_four = |block| {
            self.threat(us, block) >= Threat::Four
                || self.shapes(us, block).along(direction) >= Shape::Three
        };
        let goal = self.rule().goal(them);
        for bit in bits(line.empty) {
            let after = line.with_opposing_stone(bit);
            if after.five_points(goal) != 0
                && points_along(four, direction, after.blocks(goal) & !line.blocks(goal))
                    .any(may_make_four)
            {
                set.extend(points_along(four, direction, 1 << bit));
            }
        }
    }

    /// The moves after which the opponent no longer has `threat` at `point`.
    fn spoilers(&self, point: Point, threat: Threat) -> PointSet {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let shapes = self.shapes(them, point);
        let mut spoilers = PointSet::from_iter([point]);
        self.add_cells_around(
            point,
            &mut spoilers,
            |direction| shapes.along(direction) >= Shape::OpenThree,
            |direction, bit| self.threat_after(them, point, us, direction, bit) < threat,
        );
        spoilers
    }

    /// Adds the empty cells on the chosen lines around `point` that pass `test`.
    #[inline]
    fn add_cells_around(
        &self,
        point: Point,
        set: &mut PointSet,
        line_matters: impl Fn(Direction) -> bool,
        test: impl Fn(Direction, usize) -> bool,
    ) {
        for direction in Direction::ALL
            .into_iter()
            .filter(|&direction| line_matters(direction))
        {
            let around = self.board().empty_around(point, direction) & !(1 << MARGIN);
            let passing =
                bits(around).fold(0, |mask, bit| mask | u32::from(test(direction, bit)) << bit);
            set.extend(points_along(point, direction, passing));
        }
    }
}
