//! Which fifth moves count as the same offer.
//!
//! The symmetries are those of the stones as a shape, wherever it stands. After `h8h9h7h6`, g8, g7,
//! i8 and i7 are one move, though one of the axes runs between two rows.

use crate::board::{Board, Point, Side, Symmetry};

/// `point` and its images, as far as they are on the board.
pub fn images(board: &Board, point: Point) -> Vec<Point> {
    let stones = || Side::BOTH.into_iter().flat_map(|side| board.stones(side));
    let corner = |points: &[Point]| {
        let (rows, cols) = (
            points.iter().map(|p| p.row()),
            points.iter().map(|p| p.col()),
        );
        (rows.min().unwrap_or(0), cols.min().unwrap_or(0))
    };
    let (top, left) = corner(&stones().collect::<Vec<_>>());
    let image_under = |symmetry: Symmetry| {
        let turn = |point| symmetry.apply(point, board.size());
        let (turned_top, turned_left) = corner(&stones().map(turn).collect::<Vec<_>>());
        let put_back = |point| {
            let row = (turn(point).row() + top).checked_sub(turned_top)?;
            board.point(row, (turn(point).col() + left).checked_sub(turned_left)?)
        };
        let is_kept =
            |stone| put_back(stone).and_then(|at| board.stone_at(at)) == board.stone_at(stone);
        stones().all(is_kept).then(|| put_back(point))?
    };
    Symmetry::all()
        .into_iter()
        .filter_map(image_under)
        .collect()
}

/// One empty point for each different offer: of its images, the nearest to the centre.
pub fn distinct_offers(board: &Board) -> Vec<Point> {
    let middle = board.size() / 2;
    let rank = |point: &Point| {
        let [down, across] = [point.row(), point.col()].map(|line| line.abs_diff(middle));
        (down.pow(2) + across.pow(2), *point)
    };
    let is_first = |point: &Point| {
        images(board, *point)
            .iter()
            .all(|other| rank(point) <= rank(other))
    };
    let empty = board.points().filter(|&point| board.is_empty(point));
    empty.filter(is_first).collect()
}
