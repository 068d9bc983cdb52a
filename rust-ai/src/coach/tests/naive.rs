//! A slow, obvious classifier of moves, which counts cells and shares no code with the real one.

use std::collections::BTreeSet;

use crate::board::{Board, Point, Rule, Side};
use crate::coach::{Tactic, ThreatKind};
use crate::game::Game;
use crate::testing::{STEPS, empty_points, five_points, makes_five, makes_five_along};

struct View {
    board: Board,
    rule: Rule,
    side: Side,
}

impl View {
    fn with(&self, point: Point) -> Self {
        let mut board = self.board.clone();
        board.place(point, self.side);
        Self { board, ..*self }
    }

    fn along(&self, point: Point, (down, right): (isize, isize), steps: isize) -> Option<Point> {
        let row = point.row().wrapping_add_signed(down * steps);
        self.board
            .point(row, point.col().wrapping_add_signed(right * steps))
    }

    /// The unbroken row through `point`, were it taken.
    fn row(&self, point: Point, step: (isize, isize)) -> BTreeSet<Point> {
        let own = |steps| {
            self.along(point, step, steps)
                .filter(|&p| self.board.stone_at(p) == Some(self.side))
        };
        let walk = |sign: isize| (1..).map_while(move |steps| own(sign * steps));
        walk(1).chain(walk(-1)).chain([point]).collect()
    }

    /// Whether an opposing stone somewhere leaves no five with `stone` along any of `steps`.
    fn can_be_blocked(&self, stone: Point, steps: &[(isize, isize)]) -> bool {
        empty_points(&self.board).into_iter().any(|block| {
            block.distance(stone) <= 6 && {
                let mut board = self.board.clone();
                board.place(block, self.side.opponent());
                let blocked = Self { board, ..*self };
                steps
                    .iter()
                    .all(|&step| blocked.fours(stone, step).is_empty())
            }
        })
    }

    /// The empty points that make five with `stone` along `step`, each with the other stones.
    fn fours(&self, stone: Point, step: (isize, isize)) -> Vec<(Point, BTreeSet<Point>)> {
        let points = (-5..=5).filter_map(|steps| self.along(stone, step, steps));
        let rows = points
            .filter(|&point| self.board.is_empty(point))
            .map(|point| (point, self.row(point, step)));
        let fives = rows.filter(|(point, row)| {
            row.contains(&stone)
                && makes_five_along(&self.board, self.rule, *point, self.side, step)
        });
        fives
            .map(|(point, row)| (point, &row - &BTreeSet::from([point])))
            .collect()
    }

    fn has_three(&self, stone: Point, step: (isize, isize)) -> bool {
        let game = Game::from_setup(self.rule, self.board.clone(), self.side);
        let makes_open_four = |point| {
            let next = self.with(point);
            let row = next.row(stone, step);
            row.len() == 4
                && row.contains(&point)
                && next.fours(stone, step).len() == 2
                && !next.can_be_blocked(stone, &[step])
                && game.foul_for_mover(point).is_none()
                && !((self.rule, self.side) == (Rule::Renju, Side::Black) && self.makes_five(point))
        };
        let mut points = (-4..=4).filter_map(|steps| self.along(stone, step, steps));
        self.fours(stone, step).is_empty()
            && points.any(|point| self.board.is_empty(point) && makes_open_four(point))
    }

    fn lines_of_threes(&self) -> usize {
        let stones = self
            .board
            .points()
            .filter(|&point| self.board.stone_at(point) == Some(self.side));
        let threes = stones
            .flat_map(|stone| STEPS.map(|step| (stone, step)))
            .filter(|&(stone, step)| self.has_three(stone, step));
        let line = |(stone, (down, right)): (Point, _)| {
            (
                down,
                right,
                stone.row() as isize * right - stone.col() as isize * down,
            )
        };
        threes
            .map(line)
            .collect::<BTreeSet<(isize, isize, isize)>>()
            .len()
    }

    fn makes_five(&self, point: Point) -> bool {
        makes_five(&self.board, self.rule, point, self.side)
    }
}

/// The worst threat that the side to move faces.
pub fn faced(game: &Game) -> Option<ThreatKind> {
    let them = View {
        board: game.board().clone(),
        rule: game.rule(),
        side: game.to_move().opponent(),
    };
    let mut empty = empty_points(game.board()).into_iter();
    match empty.any(|point| them.makes_five(point)) {
        true => Some(ThreatKind::Four),
        false => (them.lines_of_threes() > 0).then_some(ThreatKind::OpenThree),
    }
}

/// `game` after a move, with the same side to move again.
pub fn again(game: &Game, point: Point) -> Game {
    let mut board = game.board().clone();
    board.place(point, game.to_move());
    Game::from_setup(game.rule(), board, game.to_move())
}

pub fn tactic(game: &Game, point: Point) -> Tactic {
    let view = |board: &Board, side| View {
        board: board.clone(),
        rule: game.rule(),
        side,
    };
    let us = view(game.board(), game.to_move()).with(point);
    let [them, them_after] = [game.board(), &us.board].map(|board| view(board, us.side.opponent()));
    let fours: Vec<_> = STEPS
        .into_iter()
        .flat_map(|step| us.fours(point, step))
        .map(|four| four.1)
        .collect();
    let threes = STEPS
        .into_iter()
        .filter(|&step| us.has_three(point, step))
        .count();
    let faces_four = || {
        empty_points(game.board())
            .into_iter()
            .any(|point| them.makes_five(point))
    };

    let wins = !fours.is_empty() && !us.can_be_blocked(point, &STEPS);
    let is_open = |step| {
        let fours = us.fours(point, step);
        fours.len() == 2 && fours[0].1 == fours[1].1 && !us.can_be_blocked(point, &[step])
    };
    let five_points = |view: &View| five_points(&view.board, view.rule, view.side).len();

    if us.makes_five(point) {
        Tactic::Five
    } else if game.foul_for_mover(point).is_some() {
        Tactic::Foul
    } else if wins && STEPS.into_iter().any(is_open) {
        Tactic::OpenFour
    } else if wins {
        Tactic::DoubleFour
    } else if !fours.is_empty() {
        if threes > 0 {
            Tactic::FourThree
        } else if faces_four() || them.lines_of_threes() > 0 {
            Tactic::CounterFour
        } else if STEPS
            .into_iter()
            .any(|step| fours.contains(&us.row(point, step)))
        {
            Tactic::Four
        } else {
            Tactic::BrokenFour
        }
    } else if threes > 0 {
        [Tactic::OpenThree, Tactic::DoubleThree][usize::from(threes > 1)]
    } else if five_points(&them_after) < five_points(&them)
        || them_after.lines_of_threes() < them.lines_of_threes()
    {
        Tactic::Block
    } else {
        Tactic::Quiet
    }
}
