//! Guesses at the work that a proof will take. They steer the search, and prove nothing.

use super::vcf::share_a_five;
use crate::board::{Direction, MARGIN, Point, PointSet, SLOTS, Side, bits};
use crate::pattern::{Position, Shape, Threat};

/// The cells around a point that share a five with it.
const NEIGHBOURS: u32 = 0b011_1101_1110;

/// A move of this merit costs what its kind does. With twice the merit, it costs a quarter.
const TYPICAL_MERIT: u32 = 24;

/// What a stone of the side to move would do for its threes and fours at other points.
struct Support {
    merit: [u8; SLOTS],
    /// The stones that would set up a four-three or a double four.
    decisive: PointSet,
    /// The stones that would let one four lead to another.
    linking: PointSet,
}

impl Support {
    fn of(position: &Position) -> Self {
        let us = position.to_move();
        let mut support = Self {
            merit: [0; SLOTS],
            decisive: PointSet::default(),
            linking: PointSet::default(),
        };
        for point in position.points(us, Threat::OpenThree) {
            let (before, shapes) = (position.threat(us, point), position.shapes(us, point));
            for direction in Direction::ALL {
                if !(Shape::OpenOne..Shape::OpenThree).contains(&shapes.along(direction)) {
                    continue;
                }
                for bit in bits(position.board().empty_around(point, direction) & NEIGHBOURS) {
                    let after = position.threat_after(us, point, us, direction, bit);
                    if after > before {
                        support.add(point.step(direction, bit as i32 - MARGIN as i32), after);
                    }
                }
            }
        }
        support
    }

    fn add(&mut self, stone: Point, made: Threat) {
        self.merit[stone.slot()] += match made {
            Threat::FourThree | Threat::OpenFour => {
                self.decisive.insert(stone);
                6
            }
            Threat::DoubleThree => 3,
            _ => {
                self.linking.insert(stone);
                2
            }
        };
    }
}

/// Tells `each` the cost of the legal moves in `allowed` that look like threats, and if
/// `with_quiet`, of the quiet ones that build something.
pub(super) fn attacks(
    position: &Position,
    allowed: PointSet,
    with_quiet: bool,
    mut each: impl FnMut(Point, u32),
) {
    let us = position.to_move();
    let support = Support::of(position);
    let mut points = position.board().points_near_stones();
    points |= support.decisive;
    points |= position.points(us, Threat::Four);
    points &= allowed;
    for point in points {
        let shapes = position.shapes(us, point).all();
        let may_link = || shapes.contains(&Shape::OpenTwo) && position.has(us, Threat::Four);
        let kind = if position.threat(us, point) >= Threat::Four {
            60
        } else if position.threat(us, point) >= Threat::OpenThree {
            40
        } else if support.decisive.contains(point) {
            50
        } else if shapes.contains(&Shape::Three) {
            80
        } else if support.linking.contains(point) || may_link() {
            130
        } else if with_quiet
            && (shapes.contains(&Shape::OpenTwo)
                || position.threat(us.opponent(), point) >= Threat::OpenThree)
        {
            160
        } else {
            continue;
        };
        if position.is_legal(us, point) {
            let merit = merit(position, point) + u32::from(support.merit[point.slot()]);
            each(point, (kind * TYPICAL_MERIT.pow(2) / merit.pow(2)).max(1));
        }
    }
}

/// A move is good if it makes shapes, takes a point from the opponent and builds on the last one.
fn merit(position: &Position, point: Point) -> u32 {
    let us = position.to_move();
    let worth = |shape| match shape {
        Shape::Dead | Shape::One | Shape::Five | Shape::Foul => 0,
        Shape::OpenOne => 1,
        Shape::Two => 2,
        Shape::Four => 4,
        Shape::OpenTwo | Shape::Three => 6,
        Shape::OpenThree | Shape::OpenFour => 8,
    };
    let made: u32 = position.shapes(us, point).all().map(worth).iter().sum();
    let hinders = position.threat(us.opponent(), point) >= Threat::OpenThree;
    let previous = position.steps().iter().nth_back(1);
    let builds = previous.is_some_and(|step| share_a_five(step.point, point));
    4 + made + 3 * u32::from(hinders) + 3 * u32::from(builds)
}

/// The cost of a position for `attacker`, were it to move: low if it has many threats to make.
pub(super) fn prospects(position: &Position, attacker: Side) -> u32 {
    let ours = |threat| position.count(attacker, threat);
    let theirs = |threat| position.count(attacker.opponent(), threat);
    let chances = 2 * ours(Threat::OpenThree)
        + 8 * ours(Threat::DoubleThree)
        + ours(Threat::Four)
        + 4 * ours(Threat::FourPlus)
        + 8 * ours(Threat::FourThree);
    let dangers = theirs(Threat::Four)
        + theirs(Threat::FourPlus)
        + 10 * u32::from(position.has(attacker.opponent(), Threat::FourThree));
    (20 * (40 + dangers) / (16 + chances)).max(1)
}
