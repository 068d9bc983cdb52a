//! The exact result of a position with few empty cells, by trying every move on the plain grid.

use super::referee::{Cell, Colour, Referee};

/// Results are the plies in which the side to move wins, or loses if negative, and 0 for a draw.
/// The winner takes the fastest way, and the loser the slowest. It knows no fouls.
pub struct Minimax {
    board: Referee,
    to_move: Colour,
    cells: Vec<Cell>,
    /// By the stones on `cells`, as a ternary number.
    known: Vec<Option<i8>>,
}

impl Minimax {
    pub fn new(board: Referee, to_move: Colour) -> Self {
        let cells = board.empty_cells();
        Self {
            known: vec![None; 3usize.pow(cells.len() as u32)],
            board,
            to_move,
            cells,
        }
    }

    pub fn result(&mut self) -> i32 {
        self.best(self.to_move, 0).into()
    }

    /// The result if the side to move begins with the empty `cell`.
    pub fn result_of(&mut self, cell: Cell) -> i32 {
        let index = self.cells.iter().position(|&each| each == cell).unwrap();
        self.after(index, self.to_move, 0).into()
    }

    fn best(&mut self, mover: Colour, code: usize) -> i8 {
        if let Some(result) = self.known[code] {
            return result;
        }
        let mut moves: Vec<_> = (0..self.cells.len()).collect();
        moves.retain(|&index| self.board.is_empty(self.cells[index]));
        let result = if moves
            .iter()
            .any(|&index| self.board.wins(self.cells[index], mover))
        {
            1
        } else {
            let results = moves
                .into_iter()
                .map(|index| self.after(index, mover, code));
            results
                .max_by_key(|&result| (result.signum(), -result))
                .unwrap_or(0)
        };
        *self.known[code].insert(result)
    }

    fn after(&mut self, index: usize, mover: Colour, code: usize) -> i8 {
        let cell = self.cells[index];
        if self.board.wins(cell, mover) {
            return 1;
        }
        self.board.set(cell, Some(mover));
        let digit = (1 + mover as usize) * 3usize.pow(index as u32);
        let reply = self.best(mover.other(), code + digit);
        self.board.set(cell, None);
        -reply - reply.signum()
    }
}
