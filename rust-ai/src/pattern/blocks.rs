//! The answers to a four. Caro can have two: the five's own point, and its last open end.

use super::{Position, Shape, Threat};
use crate::board::{Direction, Point, PointSet, Side};
use crate::rules::{Line, points_along};

/// The moves that leave the opponent no five point. There are at most two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blocks {
    None,
    One(Point),
    Two([Point; 2]),
}

impl Blocks {
    #[inline]
    pub fn as_slice(&self) -> &[Point] {
        match self {
            Self::None => &[],
            Self::One(point) => std::slice::from_ref(point),
            Self::Two(points) => points,
        }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        self.as_slice().iter().copied()
    }
}

impl FromIterator<Point> for Blocks {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut points = points.into_iter();
        match (points.next(), points.next()) {
            (Some(first), Some(second)) => Self::Two([first, second]),
            (Some(only), None) => Self::One(only),
            (None, _) => Self::None,
        }
    }
}

impl Position {
    /// If the opponent has a five point, the moves that leave it none. Fouls are not filtered out.
    #[inline(always)]
    pub fn blocks(&self) -> Option<Blocks> {
        let them = self.to_move().opponent();
        self.has(them, Threat::Five)
            .then(|| self.blocks_of_fives(them))
    }

    /// The only answer to a four, if there is just one.
    pub fn forced_block(&self) -> Option<Point> {
        match self.blocks()? {
            Blocks::One(block) => Some(block),
            Blocks::None | Blocks::Two(_) => None,
        }
    }

    /// Whether no legal move stops the opponent, who has a five point.
    #[inline(always)]
    pub(super) fn cannot_block(&self) -> bool {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        if self.count(them, Threat::Five) > 1 {
            return !self.rule().needs_open_end() || self.blocks() == Some(Blocks::None);
        }
        self.rule().restricts(us)
            && (self.forced_block()).is_some_and(|block| !self.is_legal(us, block))
    }

    #[inline]
    fn blocks_of_fives(&self, side: Side) -> Blocks {
        if self.rule().needs_open_end() {
            return self.caro_blocks(side);
        }
        match self.count(side, Threat::Five) {
            1 => self
                .points(side, Threat::Five)
                .into_iter()
                .take(1)
                .collect(),
            _ => Blocks::None,
        }
    }

    #[inline(never)]
    fn caro_blocks(&self, side: Side) -> Blocks {
        let fives = self.points(side, Threat::Five).into_iter();
        let each = fives.map(|five| self.blocks_of_five(side, five));
        let common = |a: Blocks, b: Blocks| a.iter().filter(|p| b.as_slice().contains(p)).collect();
        each.reduce(common).unwrap_or(Blocks::None)
    }

    /// The moves after which `side` no longer wins at `five`, that point first.
    fn blocks_of_five(&self, side: Side, five: Point) -> Blocks {
        let mut rows = self.rows_of_five(side, five);
        match (rows.next(), rows.next()) {
            (Some((direction, line)), None) => {
                let end = line.last_open_end(self.rule().goal(side));
                let end = points_along(five, direction, end);
                [five].into_iter().chain(end).collect()
            }
            _ => Blocks::One(five),
        }
    }

    /// The lines on which `side` would win at `five`, with that stone in place.
    fn rows_of_five(&self, side: Side, five: Point) -> impl Iterator<Item = (Direction, Line)> {
        let shapes = self.shapes(side, five);
        let directions = Direction::ALL.into_iter();
        directions
            .filter(move |&direction| shapes.along(direction) == Shape::Five)
            .map(move |direction| {
                let line = Line::through(self.board(), five, direction, side);
                (direction, line)
            })
    }

    /// The points that the fives of `side` need: their own, and in Caro their open ends. Opposing
    /// stones elsewhere change neither the fives nor their blocks, however many there are.
    pub fn zone_of_fives(&self, side: Side) -> PointSet {
        let mut zone = self.points(side, Threat::Five);
        if self.rule().needs_open_end() {
            for five in zone {
                for (direction, line) in self.rows_of_five(side, five) {
                    zone.extend(points_along(five, direction, line.ends() & line.empty));
                }
            }
        }
        zone
    }

    /// The opponent's answers if `side`, which has no five point, makes a four at the empty `point`.
    #[inline]
    pub fn blocks_of_four(&self, side: Side, point: Point) -> Blocks {
        match self.line_of_four(side, point) {
            Some((direction, line)) if self.threat(side, point) < Threat::OpenFour => {
                points_along(point, direction, line.blocks(self.rule().goal(side))).collect()
            }
            _ => Blocks::None,
        }
    }

    /// The first line on which `side` would make a four that can be stopped, with the stone in place.
    #[inline]
    pub(super) fn line_of_four(&self, side: Side, point: Point) -> Option<(Direction, Line)> {
        let shapes = self.shapes(side, point);
        let is_four = |&direction: &Direction| shapes.along(direction) == Shape::Four;
        let direction = Direction::ALL.into_iter().find(is_four)?;
        let line = Line::through(self.board(), point, direction, side);
        Some((direction, line))
    }
}
