//! Fast games to the end, which answer the last move as a player would and are otherwise random.

use arrayvec::ArrayVec;
use fastrand::Rng;

use crate::board::{Board, Cell, Move, Point, Side};
use crate::life::{is_sacrifice, liberty_left, vital_point};
use crate::reading::runs_into_ladder;
use crate::score::sole_side;
use crate::shape::{is_eye, is_urgent};

/// Plays until both sides pass, and appends the moves to `moves`.
pub fn finish(board: &mut Board, rng: &mut Rng, moves: &mut Vec<Move>) {
    let mut passes = 0;
    // Playouts know only simple ko, so a longer cycle has to be cut off.
    for _ in 0..3 * board.size().pow(2) {
        let played = choose(board, rng).map_or(Move::Pass, Move::Play);
        board.play(played);
        moves.push(played);
        passes = if played == Move::Pass { passes + 1 } else { 0 };
        if passes == 2 {
            break;
        }
    }
}

/// Who has `point` when a playout is over. The empty points are then eyes, or shared in a seki.
#[inline]
pub fn owner(board: &Board, point: Point) -> Option<Side> {
    let touches = |side: Side| board.count_beside(point, side.into()) > 0;
    board
        .stone_at(point)
        .or_else(|| sole_side(Side::BOTH.map(touches)))
}

fn choose(board: &Board, rng: &mut Rng) -> Option<Point> {
    let mut choices = Choices {
        board,
        side: board.to_move(),
        points: ArrayVec::new(),
    };
    // Each rule is skipped now and then, so that no reply is ruled out in every playout.
    let dice = rng.u64(..).to_le_bytes();
    let applies = |rule: usize, percent: u32| u32::from(dice[rule]) * 100 < percent * 256;
    if let Move::Play(last) = board.recent()[0] {
        if applies(0, 95) {
            choices.answer_atari(last);
        }
        if choices.points.is_empty() && applies(1, 80) {
            choices.strike_vital_point(last);
        }
        if choices.points.is_empty() && applies(2, 80) {
            choices.fight_for_liberties(last);
        }
        if choices.points.is_empty() && applies(3, 95) {
            choices.make_shape(last);
        }
    }
    if choices.points.is_empty() && applies(4, 90) {
        choices.capture_anywhere();
    }
    match choices.points.len() {
        0 => choose_at_random(board, rng),
        count => Some(choices.points[rng.u32(..count as u32) as usize]),
    }
}

/// The legal moves that one rule suggests.
struct Choices<'a> {
    board: &'a Board,
    side: Side,
    points: ArrayVec<Point, 16>,
}

impl Choices<'_> {
    /// Adds `point` if it is legal and no self-atari.
    #[inline]
    fn offer(&mut self, point: Point) {
        if !self.points.is_full()
            && self.board.is_legal(point)
            && !self.board.is_self_atari(point, self.side)
        {
            self.points.push(point);
        }
    }

    /// Takes the last stone if it is in atari, or saves what it put in atari.
    fn answer_atari(&mut self, last: Point) {
        let board = self.board;
        if board.chain(last).liberties == 1 {
            self.offer(board.chain(last).last_liberty());
        }
        for near in last.neighbours() {
            if board.chain(near).liberties == 1 && board.has(self.side, near) {
                board
                    .counter_captures(near)
                    .for_each(|point| self.offer(point));
                let exit = board.chain(near).last_liberty();
                if self.points.is_empty()
                    && board.is_legal(exit)
                    && !board.is_self_atari(exit, self.side)
                    && !runs_into_ladder(board, exit)
                {
                    self.offer(exit);
                }
            }
        }
    }

    /// Plays inside an eye space that the last stone closed.
    fn strike_vital_point(&mut self, last: Point) {
        let board = self.board;
        for near in last.neighbours() {
            if board.is_empty(near)
                && board.count_beside(near, self.side.into()) == 0
                && board.count_beside(near, Cell::Empty) < 3
                && let Some(point) = vital_point(board, near, !self.side)
            {
                self.offer(point);
            }
        }
    }

    /// Where the last stone's chain or one beside it has two liberties, takes one that would give it more.
    fn fight_for_liberties(&mut self, last: Point) {
        let board = self.board;
        if board.chain(last).liberties == 2 {
            self.take_outlets(last, !self.side);
        }
        for near in last.neighbours() {
            if board.chain(near).liberties == 2 && board.has(self.side, near) {
                self.take_outlets(near, self.side);
            }
        }
    }

    fn take_outlets(&mut self, stone: Point, owner: Side) {
        let (board, head) = (self.board, self.board.head(stone));
        let liberties = board.chain(stone).two_liberties();
        let gains = liberties.map(|point| board.liberties_after(point, owner) > 2);
        let links = |point: Point| {
            point
                .neighbours()
                .into_iter()
                .any(|near| board.has(owner, near) && board.head(near) != head)
        };
        // With two ways to connect, the chain needs neither attack nor defence.
        if gains == [true; 2] && liberties.into_iter().all(links) {
            return;
        }
        for (point, gains) in liberties.into_iter().zip(gains) {
            if gains && !is_eye(board, point, self.side) {
                self.offer(point);
            }
        }
    }

    fn make_shape(&mut self, last: Point) {
        let board = self.board;
        for centre in [Some(last), board.recent()[1].point()]
            .into_iter()
            .flatten()
        {
            for point in centre.ring() {
                if board.is_empty(point) & is_urgent(board, point, self.side) {
                    self.offer(point);
                }
            }
        }
    }

    fn capture_anywhere(&mut self) {
        let board = self.board;
        for head in board.ataris() {
            if !board.has(self.side, head) {
                self.offer(board.chain(head).last_liberty());
            }
        }
    }
}

/// Any move that fills no eye and breaks no seki.
fn choose_at_random(board: &Board, rng: &mut Rng) -> Option<Point> {
    let (empties, side) = (board.empties(), board.to_move());
    let (before, after) = empties.split_at(rng.u32(..=empties.len() as u32) as usize);
    after.iter().chain(before).find_map(|&point| {
        if is_eye(board, point, side) || !board.is_legal(point) {
            return None;
        }
        if !board.is_self_atari(point, side) {
            return Some(point);
        }
        // The other liberty often does the same job safely, as an approach move.
        let is_safe = |&other: &Point| {
            board.is_legal(other)
                && !is_eye(board, other, side)
                && !board.is_self_atari(other, side)
        };
        let approach = liberty_left(board, point, side).filter(is_safe);
        approach.or_else(|| is_sacrifice(board, point, side).then_some(point))
    })
}
