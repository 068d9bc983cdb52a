//! The rules again, on a plain grid and by counting cells. It uses nothing of the library's.

/// A row and a column.
pub type Cell = (i32, i32);

const DIRECTIONS: [Cell; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub fn other(self) -> Self {
        if self == Self::Black {
            Self::White
        } else {
            Self::Black
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Referee {
    size: i32,
    /// Whether an overline wins for neither colour.
    is_exact: bool,
    is_caro: bool,
    is_renju: bool,
    stones: Vec<Option<Colour>>,
}

fn step((row, col): Cell, (down, right): Cell, steps: i32) -> Cell {
    (row + down * steps, col + right * steps)
}

impl Referee {
    pub fn new(rule: &str, size: usize) -> Self {
        assert!(["freestyle", "standard", "renju", "caro", "caro-free"].contains(&rule));
        Self {
            size: size as i32,
            is_exact: rule == "standard" || rule == "caro",
            is_caro: rule.starts_with("caro"),
            is_renju: rule == "renju",
            stones: vec![None; size * size],
        }
    }

    fn index(&self, (row, col): Cell) -> Option<usize> {
        let is_inside = (0..self.size).contains(&row) && (0..self.size).contains(&col);
        is_inside.then_some((row * self.size + col) as usize)
    }

    pub fn stone(&self, cell: Cell) -> Option<Colour> {
        self.stones[self.index(cell)?]
    }

    pub fn set(&mut self, cell: Cell, stone: Option<Colour>) {
        let index = self.index(cell).unwrap();
        self.stones[index] = stone;
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.index(cell).is_some() && self.stone(cell).is_none()
    }

    pub fn empty_cells(&self) -> Vec<Cell> {
        let cells = (0..self.size).flat_map(|row| (0..self.size).map(move |col| (row, col)));
        cells.filter(|&cell| self.is_empty(cell)).collect()
    }

    /// How many stones of `colour` follow `cell` without a gap.
    fn reach(&self, cell: Cell, direction: Cell, sign: i32, colour: Colour) -> i32 {
        let is_own = |&steps: &i32| self.stone(step(cell, direction, sign * steps)) == Some(colour);
        (1..).take_while(is_own).count() as i32
    }

    /// The length of the row through `cell`, which counts as a stone of `colour`.
    fn length(&self, cell: Cell, direction: Cell, colour: Colour) -> i32 {
        1 + self.reach(cell, direction, 1, colour) + self.reach(cell, direction, -1, colour)
    }

    /// The empty cells at the two ends of that row.
    fn ends(&self, cell: Cell, direction: Cell, colour: Colour) -> [Option<Cell>; 2] {
        [1, -1].map(|sign| {
            let end = step(
                cell,
                direction,
                sign * (self.reach(cell, direction, sign, colour) + 1),
            );
            self.is_empty(end).then_some(end)
        })
    }

    fn wins_along(&self, cell: Cell, direction: Cell, colour: Colour) -> bool {
        let must_be_exact = self.is_exact || (self.is_renju && colour == Colour::Black);
        let length = self.length(cell, direction, colour);
        let is_closed = |sign: i32| {
            let steps = sign * (self.reach(cell, direction, sign, colour) + 1);
            self.stone(step(cell, direction, steps)) == Some(colour.other())
        };
        (length == 5 && !(self.is_caro && is_closed(1) && is_closed(-1)))
            || (length > 5 && !must_be_exact)
    }

    /// Whether a stone of `colour` at `cell` wins.
    pub fn wins(&self, cell: Cell, colour: Colour) -> bool {
        DIRECTIONS
            .iter()
            .any(|&direction| self.wins_along(cell, direction, colour))
    }

    fn fives_along(
        &self,
        stone: Cell,
        direction: Cell,
        colour: Colour,
    ) -> impl Iterator<Item = Cell> {
        let ends = self.ends(stone, direction, colour).into_iter().flatten();
        ends.filter(move |&end| self.wins_along(end, direction, colour))
    }

    /// The cells where `colour` would make a five that holds its `stone`.
    pub fn fives_through(&self, stone: Cell, colour: Colour) -> Vec<Cell> {
        let along = |&direction: &Cell| self.fives_along(stone, direction, colour);
        DIRECTIONS.iter().flat_map(along).collect()
    }

    /// The cells where the other colour would leave `colour` no five that holds its `stone`.
    pub fn blocks(&mut self, stone: Cell, colour: Colour) -> Vec<Cell> {
        let mut cells = Vec::new();
        for direction in DIRECTIONS {
            if self.fives_along(stone, direction, colour).next().is_some() {
                cells.extend((-6..=6).map(|steps| step(stone, direction, steps)));
            }
        }
        cells.retain(|&cell| {
            self.is_empty(cell)
                && self.with(cell, colour.other(), |board| {
                    board.fives_through(stone, colour).is_empty()
                })
        });
        cells
    }

    /// Runs `work` with one more stone on the board.
    pub fn with<T>(&mut self, cell: Cell, colour: Colour, work: impl FnOnce(&mut Self) -> T) -> T {
        assert!(self.is_empty(cell));
        self.set(cell, Some(colour));
        let result = work(self);
        self.set(cell, None);
        result
    }

    /// Whether `colour` loses by playing the empty `cell`.
    pub fn is_foul(&mut self, cell: Cell, colour: Colour) -> bool {
        if !self.is_renju || colour == Colour::White || self.wins(cell, colour) {
            return false;
        }
        self.with(cell, colour, |board| {
            let (mut fours, mut threes) = (0, 0);
            for direction in DIRECTIONS {
                if board.length(cell, direction, colour) > 5 {
                    return true;
                }
                fours += board.fives_along(cell, direction, colour).count();
                fours -= usize::from(board.is_straight_four(cell, direction));
                threes += usize::from(board.is_three(cell, direction));
            }
            fours > 1 || threes > 1
        })
    }

    fn is_straight_four(&self, stone: Cell, direction: Cell) -> bool {
        self.length(stone, direction, Colour::Black) == 4
            && self.fives_along(stone, direction, Colour::Black).count() == 2
    }

    /// Whether a legal move that is no five makes a straight four of the row through the black
    /// `stone`.
    fn is_three(&mut self, stone: Cell, direction: Cell) -> bool {
        let mut ends = self
            .ends(stone, direction, Colour::Black)
            .into_iter()
            .flatten();
        ends.any(|end| {
            self.with(end, Colour::Black, |board| {
                board.is_straight_four(stone, direction)
            }) && !self.wins(end, Colour::Black)
                && !self.is_foul(end, Colour::Black)
        })
    }
}
