//! Open twos: pairs of stones that one more makes an open three. Each is given by its stones.

use super::threats::{ThreatKind, threats_through};
use crate::board::{Board, Direction, Point, Rule, Side};

/// The opponent's twos that would become threes at the empty `point`, if `side` did not take it.
pub(super) fn twos_stopped(board: &Board, rule: Rule, point: Point, side: Side) -> Vec<Vec<Point>> {
    twos_extended(board, rule, point, side.opponent())
}

/// The twos that a stone of `side` on the empty `point` makes, one for each line, without it.
pub(super) fn twos_made(board: &Board, rule: Rule, point: Point, side: Side) -> Vec<Vec<Point>> {
    let mut board = board.clone();
    board.place(point, side);
    let two_along = |direction| {
        let thirds = (-3..=3).map(|steps| point.step(direction, steps));
        let thirds = thirds.filter(|&third| board.is_empty(third));
        let mut twos = thirds.flat_map(|third| twos_extended(&board, rule, third, side));
        let two = twos.find(|two| two.contains(&point))?;
        Some(two.into_iter().filter(|&stone| stone != point).collect())
    };
    Direction::ALL.into_iter().filter_map(two_along).collect()
}

fn twos_extended(board: &Board, rule: Rule, point: Point, side: Side) -> Vec<Vec<Point>> {
    let mut board = board.clone();
    board.place(point, side);
    let made = threats_through(&board, rule, point, side).into_iter();
    let threes = made.filter(|threat| threat.kind == ThreatKind::OpenThree);
    let without_point = |stones: Vec<_>| stones.into_iter().filter(|&each| each != point).collect();
    threes.map(|three| without_point(three.stones)).collect()
}
