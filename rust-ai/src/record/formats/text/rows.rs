//! Finding an empty cell in a table that has no header to say whose each move is.

/// Where the moves of one line stand among its cells.
#[derive(Clone, Copy, Default)]
struct Row {
    cells: usize,
    moves: usize,
    first_move: usize,
    /// Whether any cell has several moves, so that the line is no row.
    is_crowded: bool,
}

#[derive(Default)]
pub(super) struct Rows {
    above: Option<Row>,
    row: Row,
    last_move: usize,
    /// Whether the current cell has anything in it.
    is_filled: bool,
    /// Whether an empty cell has come since the line's last move.
    has_gap: bool,
    /// Whether a row has had fewer moves than the one above, as only the last may.
    has_short_row: bool,
}

impl Rows {
    pub fn end_cell(&mut self, separator: &str) {
        // Tabs also line moves up, so that several may stand for one.
        let is_empty = !std::mem::take(&mut self.is_filled) && separator != "\t";
        self.has_gap |= is_empty && self.row.moves > 0;
        self.row.cells += 1;
    }

    pub fn fill_cell(&mut self) {
        self.is_filled = true;
    }

    /// Counts a move, and tells whether no move is missing before it.
    pub fn add_move(&mut self) -> bool {
        let row = &mut self.row;
        row.is_crowded |= row.moves > 0 && self.last_move == row.cells;
        if row.moves == 0 {
            row.first_move = row.cells;
        }
        (row.moves, self.last_move) = (row.moves + 1, row.cells);
        !self.has_gap && !self.has_short_row
    }

    /// Ends a line, and tells whether no move is missing from it or from the one above.
    pub fn end_line(&mut self) -> bool {
        let row = std::mem::take(&mut self.row);
        (self.is_filled, self.has_gap) = (false, false);
        if row.moves == 0 {
            return true;
        }
        let is_alike = |above: &Row| {
            row.cells > 0 && above.cells == row.cells && !above.is_crowded && !row.is_crowded
        };
        match self.above.replace(row).filter(is_alike) {
            Some(above) if (above.moves, row.moves) == (2, 1) => {
                self.has_short_row = true;
                above.first_move == row.first_move
            }
            Some(above) => (above.moves, row.moves) != (1, 2),
            None => true,
        }
    }
}
