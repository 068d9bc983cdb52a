//! Reading out captures: ladders, nets and snapbacks.

use arrayvec::ArrayVec;

use crate::board::{Board, Cell, Move, Point};

/// Enough for a ladder across the largest board. A chain that outlasts it counts as free.
const MAX_MOVES: u32 = 160;

/// Whether the side to move still loses its chain in a ladder after playing at `point`.
pub fn runs_into_ladder(board: &Board, point: Point) -> bool {
    match board.liberties_after(point, board.to_move()) {
        3.. => false,
        _ => Chase::of(point).is_caught(&mut board.after(point)),
    }
}

/// Whether the atari at `point` captures `prey`, which has two liberties, however it runs.
pub fn starts_ladder(board: &Board, point: Point, prey: Point) -> bool {
    let chase = &mut Chase::of(prey);
    chase.is_promising(board, point) && !chase.escapes(&mut board.after(point))
}

/// Whether a stone at `point` traps `prey`, which has two liberties, without touching it.
pub fn casts_net(board: &Board, point: Point, prey: Point) -> bool {
    let liberties = board.chain(prey).two_liberties();
    let is_near = liberties
        .iter()
        .any(|liberty| point.neighbours().contains(liberty));
    if !is_near || liberties.contains(&point) || Chase::of(prey).escapes(&mut board.after(point)) {
        return false;
    }
    let mut unhindered = board.boxed();
    unhindered.play(Move::Pass);
    Chase::of(prey).escapes(&mut unhindered)
}

/// Whether a stone at `point` can be captured only by a chain that is then captured in turn.
pub fn sets_snapback(board: &Board, point: Point) -> bool {
    let side = board.to_move();
    if board.count_beside(point, side.into()) > 0 || !board.is_self_atari(point, side) {
        return false;
    }
    let mut board = board.after(point);
    let capture = board.chain(point).last_liberty();
    board.play(Move::Play(capture));
    board.chain(capture).liberties == 1 && board.chain(capture).stones > 1
}

/// The hunt for one chain, which is free once it has three liberties.
struct Chase {
    prey: Point,
    moves_left: u32,
}

impl Chase {
    fn of(prey: Point) -> Self {
        Self {
            prey,
            moves_left: MAX_MOVES,
        }
    }

    /// With the hunter to move.
    fn is_caught(&mut self, board: &mut Board) -> bool {
        let chain = *board.chain(self.prey);
        match chain.liberties {
            1 => board.is_legal(chain.last_liberty()),
            2 => {
                let ataris = chain.two_liberties().into_iter();
                let ataris: ArrayVec<_, 2> = ataris
                    .filter(|&point| self.is_promising(board, point))
                    .collect();
                self.try_each(board, &ataris, |chase, board| !chase.escapes(board))
            }
            _ => false,
        }
    }

    /// With the prey to move, and one or two liberties.
    fn escapes(&mut self, board: &mut Board) -> bool {
        let chain = *board.chain(self.prey);
        let mut defences: ArrayVec<Point, 6> = board.counter_captures(self.prey).take(4).collect();
        match chain.liberties {
            1 => defences.push(chain.last_liberty()),
            _ => defences.extend(chain.two_liberties()),
        }
        defences.retain(|point| board.is_legal(*point));
        self.try_each(board, &defences, |chase, board| !chase.is_caught(board))
            || self.moves_left == 0
    }

    /// Whether the atari is legal, and does not drive the prey straight into the open.
    fn is_promising(&self, board: &Board, atari: Point) -> bool {
        let [first, second] = board.chain(self.prey).two_liberties();
        let exit = if atari == first { second } else { first };
        let room =
            board.count_beside(exit, Cell::Empty) - u32::from(exit.neighbours().contains(&atari));
        room < 3 && board.is_legal(atari)
    }

    /// Whether `succeeds` holds after one of `points`. The last is played on `board` itself, so a plain
    /// ladder copies nothing.
    fn try_each(
        &mut self,
        board: &mut Board,
        points: &[Point],
        succeeds: fn(&mut Self, &mut Board) -> bool,
    ) -> bool {
        points.iter().enumerate().any(|(index, &point)| {
            if self.moves_left == 0 {
                return false;
            }
            self.moves_left -= 1;
            if index + 1 < points.len() {
                return succeeds(self, &mut board.after(point));
            }
            board.play(Move::Play(point));
            succeeds(self, board)
        })
    }
}
