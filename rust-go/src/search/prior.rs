//! A first opinion of each move, before any playout has tried it.

use crate::board::{Board, Cell, Grid, Move, Point};
use crate::life::{is_self_harm, vital_point};
use crate::ownership::Ownership;
use crate::reading::{casts_net, runs_into_ladder, starts_ladder};
use crate::shape::is_urgent;

/// By the distance from the last move, where a whole chain is one step.
const NEARNESS: [f32; 4] = [0.0, 20.0, 18.0, 8.0];

/// The legal moves that do no plain harm, superko aside. Each has its merit, as a number of imagined
/// wins or, below zero, losses.
pub fn merits<'a>(
    board: &'a Board,
    survey: &'a Ownership,
) -> impl Iterator<Item = (Point, f32)> + 'a {
    let side = board.to_move();
    let mut merits = Grid::filled(0.0);
    rate_nearness(board, &mut merits);
    rate_fights(board, &mut merits);
    let points = board.empties().iter().copied();
    points
        .filter(move |&point| board.is_legal(point) && !is_self_harm(board, point, side))
        .map(move |point| (point, merits[point] + rate_point(board, point, survey)))
}

/// Whether `point` only adds a stone to a chain in atari that a ladder still captures.
pub fn is_futile_escape(board: &Board, point: Point) -> bool {
    let side = board.to_move();
    let is_in_atari = |near| board.has(side, near) && board.chain(near).liberties == 1;
    point.neighbours().into_iter().any(is_in_atari)
        && board.victims(point, side).next().is_none()
        && board.liberties_after(point, side) == 2
        && runs_into_ladder(board, point)
}

fn rate_point(board: &Board, point: Point, survey: &Ownership) -> f32 {
    let side = board.to_move();
    let mut merit = 0.0;
    if board.is_self_atari(point, side) {
        merit -= 25.0;
    } else if is_urgent(board, point, side) {
        merit += 12.0;
    }
    if survey.balance(point).abs() > 0.85 {
        merit -= 10.0;
    }
    let line = board.line(point);
    if line <= 4 && is_open(board, point) {
        merit += [-30.0, -15.0, 10.0, 10.0][line - 1];
    } else if line == 1 {
        merit -= 5.0;
    }
    merit
}

/// Whether no stone is within two steps of the ring round `point`.
fn is_open(board: &Board, point: Point) -> bool {
    let has_no_stone = |near| {
        let cells = board.surroundings(near);
        (cells ^ cells >> 1) & 0x5555 == 0
    };
    let is_clear = |near| board.cell(near) == Cell::Edge || has_no_stone(near);
    has_no_stone(point) && point.neighbours().into_iter().all(is_clear)
}

fn rate_nearness(board: &Board, merits: &mut Grid<f32>) {
    let Move::Play(last) = board.recent()[0] else {
        return;
    };
    let mut is_seen = Grid::filled(false);
    let mut reached: Vec<Point> = Vec::with_capacity(128);
    reached.extend(board.chain_stones(last));
    reached.iter().for_each(|&stone| is_seen[stone] = true);
    let mut frontier = 0..reached.len();
    for merit in &NEARNESS[1..] {
        for index in frontier.clone() {
            for near in reached[index].neighbours() {
                if is_seen[near] {
                    continue;
                }
                for point in board
                    .chain_stones(near)
                    .chain(board.is_empty(near).then_some(near))
                {
                    is_seen[point] = true;
                    merits[point] += merit;
                    reached.push(point);
                }
            }
        }
        frontier = frontier.end..reached.len();
    }
    for near in last
        .neighbours()
        .into_iter()
        .filter(|&near| board.is_empty(near))
    {
        if let Some(point) = vital_point(board, near, !board.to_move()) {
            merits[point] += 20.0;
        }
    }
}

/// Rates captures, escapes, ladders and nets.
fn rate_fights(board: &Board, merits: &mut Grid<f32>) {
    let side = board.to_move();
    for head in board.chains() {
        let chain = board.chain(head);
        let stake = if chain.stones == 1 { 15.0 } else { 30.0 };
        match (chain.liberties, board.has(side, head)) {
            (1, false) => merits[chain.last_liberty()] += stake,
            (1, true) => {
                board
                    .counter_captures(head)
                    .for_each(|point| merits[point] += stake);
                let exit = chain.last_liberty();
                if board.is_legal(exit) {
                    merits[exit] += if runs_into_ladder(board, exit) {
                        -40.0
                    } else {
                        stake
                    };
                }
            }
            (2, false) => {
                let [first, second] = chain.two_liberties();
                for atari in [first, second] {
                    merits[atari] += if starts_ladder(board, atari, head) {
                        stake
                    } else {
                        4.0
                    };
                }
                for point in first.neighbours() {
                    if second.neighbours().contains(&point)
                        && board.is_legal(point)
                        && casts_net(board, point, head)
                    {
                        merits[point] += stake;
                    }
                }
            }
            (2, true) => {
                for exit in chain.two_liberties() {
                    if board.liberties_after(exit, side) > 2 {
                        merits[exit] += stake / 3.0;
                    }
                }
            }
            _ => {}
        }
    }
}
