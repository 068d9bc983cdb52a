//! Life and death in small spaces: vital points, sacrifices and seki.

use arrayvec::ArrayVec;

use crate::board::{Board, Cell, Point, Side};
use crate::shape::is_eye;

/// No larger shape is reduced to one eye by a stone inside it.
const MAX_NAKADE: usize = 6;

type Shape = ArrayVec<Point, MAX_NAKADE>;

/// The point that decides whether the small space at `start`, which `owner` alone encloses, makes one
/// eye or two.
pub(crate) fn vital_point(board: &Board, start: Point, owner: Side) -> Option<Point> {
    let (mut space, mut visited) = (Shape::from_iter([start]), 0);
    while let Some(&point) = space.get(visited) {
        visited += 1;
        if board.count_beside(point, (!owner).into()) > 0 {
            return None;
        }
        for near in point.neighbours() {
            if board.is_empty(near) && !space.contains(&near) {
                space.try_push(near).ok()?;
            }
        }
    }
    centre(&space)
}

/// The centre of a three, a pyramid four, a bulky or crossed five, or a rabbity six.
fn centre(shape: &Shape) -> Option<Point> {
    let (hub, most, links) = connections(shape);
    matches!(
        (shape.len(), most, links),
        (3, 2, _) | (4, 3, _) | (5, 4, _) | (5, 3, 5) | (6, 4, 6)
    )
    .then_some(hub)
}

/// Whether capturing these stones leaves room for one eye only.
fn is_nakade(shape: &Shape) -> bool {
    let is_square = || shape.len() == 4 && connections(shape).2 == 4;
    shape.len() <= 3 || centre(shape).is_some() || is_square()
}

/// The point with most neighbours in `shape`, how many it has, and the number of links in all.
fn connections(shape: &Shape) -> (Point, usize, usize) {
    let (mut hub, mut most, mut ends) = (shape[0], 0, 0);
    for &point in shape {
        let degree = point
            .neighbours()
            .iter()
            .filter(|near| shape.contains(near))
            .count();
        ends += degree;
        if degree > most {
            (hub, most) = (point, degree);
        }
    }
    (hub, most, ends / 2)
}

/// Whether a self-atari at `point` can be of use: a throw-in, or stones that fill an eye space with a
/// killing shape. Any other would only break a seki or give stones away.
pub(crate) fn is_sacrifice(board: &Board, point: Point, side: Side) -> bool {
    let mut stones = Shape::from_iter([point]);
    for head in board.adjacent_chains(point) {
        if board.has(side, head)
            && board
                .chain_stones(head)
                .any(|stone| stones.try_push(stone).is_err())
        {
            return false;
        }
    }
    let has_eye = || liberty_left(board, point, side).is_some_and(|last| is_eye(board, last, side));
    stones.len() == 1 || is_nakade(&stones) && !has_eye()
}

/// The one liberty that a self-atari at `point` leaves.
#[inline]
pub(crate) fn liberty_left(board: &Board, point: Point, side: Side) -> Option<Point> {
    point.neighbours().into_iter().find_map(|near| {
        if board.has(side, near) && board.chain(near).liberties == 2 {
            return board
                .chain(near)
                .two_liberties()
                .into_iter()
                .find(|&other| other != point);
        }
        board.is_empty(near).then_some(near)
    })
}

/// Whether `side` only loses by playing at `point`: it fills its own eye, or gives up a chain for nothing.
pub(crate) fn is_self_harm(board: &Board, point: Point, side: Side) -> bool {
    let saves = |near| board.chain(near).liberties == 1;
    if is_eye(board, point, side) {
        return !point.neighbours().into_iter().any(saves);
    }
    board.is_self_atari(point, side) && !is_sacrifice(board, point, side)
}

/// Whether the chain at `stone` has two liberties, shares one with the opponent, and neither side can
/// afford to fill either.
pub fn is_in_seki(board: &Board, stone: Point) -> bool {
    let chain = board.chain(stone);
    let is_shared = |point| {
        board.count_beside(point, Cell::Black) > 0 && board.count_beside(point, Cell::White) > 0
    };
    let is_barred = |point, side| board.is_suicide(point, side) || is_self_harm(board, point, side);
    let is_untouchable = |point| Side::BOTH.into_iter().all(|side| is_barred(point, side));
    chain.liberties == 2
        && chain.two_liberties().into_iter().any(is_shared)
        && chain.two_liberties().into_iter().all(is_untouchable)
}
