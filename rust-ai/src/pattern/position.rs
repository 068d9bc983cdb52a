//! A board with the line codes, shapes and threats of every empty point, under make and unmake.

use wide::u8x16;

use super::code::{LineCode, Reach};
use super::shape::{BothShapes, LineTable, Shapes, ShapesTable};
use super::step::{BITS_PER_LINE, Step};
use super::threat::{BothThreats, Threat, ThreatCounts};
use crate::board::{
    Board, Direction, MARGIN, MAX_SIZE, Point, PointSet, Rule, SLOTS, SPAN, STRIDE, Side, around,
};
use crate::game::Game;
use crate::rules::points_along;

const WINDOW: usize = 2 * MARGIN + 1;

/// What is known of a point. Stones and walls are updated too, which spares a branch for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
struct Cell {
    lines: [LineCode; 4],
    shapes: BothShapes,
    /// All ones if the point is empty, else zero.
    empty: u8,
}

/// Calls `$visit!(direction, bit)` for each cell up to `$reach` from a stone, with constants, so
/// that every address is a fixed offset.
macro_rules! for_each_neighbour {
    ($reach:expr, $visit:ident) => {
        for_each_neighbour!(@ $visit, 1 2 3 4 6 7 8 9);
        if $reach > 4 {
            for_each_neighbour!(@ $visit, 0 10);
        }
    };
    (@ $visit:ident, $($bit:literal)*) => {$(
        $visit!(Direction::Across, $bit);
        $visit!(Direction::Down, $bit);
        $visit!(Direction::Falling, $bit);
        $visit!(Direction::Rising, $bit);
    )*};
}

/// A neighbour's place in [`around`] its stone, and in a [`Step`].
const fn places(direction: Direction, bit: usize) -> (usize, usize) {
    let offset = direction.stride() * (bit as i32 - MARGIN as i32);
    (
        (SPAN as i32 + offset) as usize,
        direction as usize * BITS_PER_LINE + bit,
    )
}

/// The engine's view of a game. Only [`Position::new`] allocates.
#[derive(Clone)]
pub(crate) struct Position {
    board: Board,
    rule: Rule,
    to_move: Side,
    key: u64,
    cells: [Cell; SLOTS],
    /// `Threat::None` on stones and walls. Apart from `cells`, so that a row is one vector.
    threats: [BothThreats; SLOTS],
    counts: ThreatCounts,
    /// The first `ply` are in use. There is room for one on each empty point.
    steps: Vec<Step>,
    ply: usize,
    line_table: &'static LineTable,
    threat_tables: [&'static ShapesTable<Threat>; 2],
    /// How many cells each way have a stone in their lines.
    reach: usize,
    /// What a stone adds to the line of the cell at each bit around it.
    stone_codes: [[LineCode; BITS_PER_LINE]; 2],
}

impl Position {
    /// The current position of `game`, with no moves to unmake.
    pub fn new(game: &Game) -> Self {
        let (rule, source) = (game.rule(), game.board());
        let mut position = Self {
            board: source.cleared(),
            rule,
            to_move: Side::Black,
            key: mix((1 + rule as u64) << 32 | (source.size() as u64) << 16),
            cells: [Cell::default(); SLOTS],
            threats: [BothThreats::default(); SLOTS],
            counts: Default::default(),
            steps: Vec::with_capacity(source.size().pow(2) - source.stone_count() + 1),
            ply: 0,
            line_table: LineTable::of(rule),
            threat_tables: Side::BOTH.map(|side| Threat::table(rule.restricts(side))),
            reach: Reach::of_shapes(rule).0,
            stone_codes: Side::BOTH.map(|side| {
                std::array::from_fn(|bit| LineCode::stone(rule, side, MARGIN as i32 - bit as i32))
            }),
        };
        for point in source.points() {
            position.start_cell(point);
        }
        for point in source.points() {
            if let Some(side) = source.stone_at(point) {
                position.turn_to(side);
                position.make(point);
                position.ply = 0;
            }
        }
        position.turn_to(game.to_move());
        position
    }

    fn start_cell(&mut self, point: Point) {
        let cell = &mut self.cells[point.slot()];
        cell.empty = u8::MAX;
        for direction in Direction::ALL {
            let around = self.board.empty_around(point, direction);
            let room = [around % (1 << MARGIN), around >> (MARGIN + 1)]
                .map(|half| half.count_ones() as usize);
            let line = LineCode::blank(self.rule, room);
            cell.lines[direction as usize] = line;
            cell.shapes = cell.shapes.with(self.line_table, direction, line);
        }
    }

    fn turn_to(&mut self, side: Side) {
        if self.to_move != side {
            self.pass();
        }
    }

    /// Hands the turn over without a move. A second pass undoes it.
    #[inline]
    pub fn pass(&mut self) {
        self.to_move = self.to_move.opponent();
        self.key ^= TURN_KEY;
    }

    /// Places a stone for the side to move on the empty `point`. Fouls and fives go unnoticed.
    pub fn make(&mut self, point: Point) {
        let side = self.to_move;
        if self.ply == self.steps.len() {
            self.add_step();
        }
        let step = &mut self.steps[self.ply];
        let (cells, threats) = (
            around(&mut self.cells, point),
            around(&mut self.threats, point),
        );
        (step.point, step.side, step.key_before, step.counts) =
            (point, side, self.key, self.counts);
        step.own_threats = std::mem::take(&mut threats[SPAN]);
        cells[SPAN].empty = 0;

        let (lines, [black, white]) = (self.line_table, self.threat_tables);
        let stone_codes = &self.stone_codes[side as usize];
        macro_rules! update {
            ($direction:expr, $bit:literal) => {
                let (slot, index) = const { places($direction, $bit) };
                let cell = &mut cells[slot];
                let (line, shapes, empty) =
                    (cell.lines[$direction as usize], cell.shapes, cell.empty);
                (step.lines[index], step.shapes[index], step.threats[index]) =
                    (line, shapes, threats[slot]);
                let line = line.plus(stone_codes[$bit]);
                let shapes = shapes.with(lines, $direction, line);
                let both = BothThreats::new(
                    black.get(shapes.of(Side::Black)),
                    white.get(shapes.of(Side::White)),
                )
                .masked(empty);
                (cell.lines[$direction as usize], cell.shapes) = (line, shapes);
                (threats[slot], step.new_threats[index]) = (both, both);
            };
        }
        for_each_neighbour!(self.reach, update);
        self.counts = step.counts_after();
        self.board.place(point, side);
        self.key ^= stone_key(point, side);
        self.ply += 1;
        self.pass();
    }

    #[cold]
    fn add_step(&mut self) {
        self.steps.push(Step::blank());
    }

    /// Takes back the last [`Position::make`]. Any pass made since must be undone first.
    pub fn unmake(&mut self) {
        self.ply -= 1;
        let step = &self.steps[self.ply];
        let (cells, threats) = (
            around(&mut self.cells, step.point),
            around(&mut self.threats, step.point),
        );
        macro_rules! restore {
            ($direction:expr, $bit:literal) => {
                let (slot, index) = const { places($direction, $bit) };
                cells[slot].lines[$direction as usize] = step.lines[index];
                (cells[slot].shapes, threats[slot]) = (step.shapes[index], step.threats[index]);
            };
        }
        for_each_neighbour!(self.reach, restore);
        (cells[SPAN].empty, threats[SPAN]) = (u8::MAX, step.own_threats);
        (self.key, self.counts) = (step.key_before, step.counts);
        self.to_move = self.to_move.opponent();
        self.board.lift(step.point, self.to_move);
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    #[inline]
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// A hash of the stones, the side to move, the rule and the size.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key after the side to move takes `point`.
    #[inline]
    pub fn key_after(&self, point: Point) -> u64 {
        self.key ^ stone_key(point, self.to_move) ^ TURN_KEY
    }

    /// The moves made and not yet unmade, oldest first.
    #[inline]
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.ply]
    }

    /// The empty points that have `stone` in one of their lines, with that line.
    #[inline]
    pub fn neighbours(&self, stone: Point) -> impl Iterator<Item = (Point, Direction)> {
        let window = ((1 << (2 * self.reach + 1)) - 1) << (MARGIN - self.reach);
        Direction::ALL.into_iter().flat_map(move |direction| {
            let empty = self.board.empty_around(stone, direction) & window;
            points_along(stone, direction, empty).map(move |point| (point, direction))
        })
    }

    /// The four lines of the empty `point`.
    #[inline]
    pub fn lines(&self, point: Point) -> [LineCode; 4] {
        self.cells[point.slot()].lines
    }

    /// What a stone of `side` would make at the empty `point`, line by line.
    #[inline]
    pub fn shapes(&self, side: Side, point: Point) -> Shapes {
        self.cells[point.slot()].shapes.of(side)
    }

    /// What a stone of `side` would make at `point`.
    #[inline]
    pub fn threat(&self, side: Side, point: Point) -> Threat {
        self.threats[point.slot()].of(side)
    }

    /// What the threat of `side` at the empty `point` would become if `mover` took the empty cell
    /// at `bit` of the line around it.
    #[inline]
    pub fn threat_after(
        &self,
        side: Side,
        point: Point,
        mover: Side,
        direction: Direction,
        bit: usize,
    ) -> Threat {
        let cell = &self.cells[point.slot()];
        let line = cell.lines[direction as usize]
            .plus(self.stone_codes[mover as usize][(WINDOW - 1 - bit) % 16]);
        let shapes = cell.shapes.with(self.line_table, direction, line);
        self.threat_tables[side as usize].get(shapes.of(side))
    }

    /// How many points are of exactly this class, which is `OpenThree` or higher.
    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u32 {
        self.counts.count(side, threat)
    }

    /// Whether any point is of this class, which is `OpenThree` or higher, or of a stronger one.
    #[inline]
    pub fn has(&self, side: Side, at_least: Threat) -> bool {
        self.counts.any_from(side, at_least)
    }

    /// The points of this class, which is not `None`, or of a stronger one.
    #[inline]
    pub fn points(&self, side: Side, at_least: Threat) -> PointSet {
        let threats: &[u8] = bytemuck::cast_slice(&self.threats);
        let shift = 4 * side as u8;
        let (mask, floor) = (
            u8x16::splat(0xf << shift),
            u8x16::splat((at_least as u8) << shift),
        );
        let sixteen = |x: usize, y: usize| {
            let cells: u8x16 = bytemuck::pod_read_unaligned(&threats[y * STRIDE + x..][..16]);
            (cells & mask).min(floor).simd_eq(floor).to_bitmask() << x
        };
        // Fixed ranges unroll. Walls have no threats.
        let mut rows = [0; STRIDE];
        for (y, row) in rows.iter_mut().enumerate().skip(MARGIN).take(16) {
            *row = sixteen(MARGIN, y);
        }
        if self.board.size() > 16 {
            for (y, row) in rows.iter_mut().enumerate().skip(MARGIN).take(MAX_SIZE) {
                *row = sixteen(0, y) | sixteen(16, y);
            }
        }
        PointSet::from_rows(&rows)
    }
}

const TURN_KEY: u64 = mix(u64::MAX);

#[inline]
fn stone_key(point: Point, side: Side) -> u64 {
    mix((2 * point.slot() + side as usize) as u64)
}

/// The SplitMix64 finaliser, which stands in for a table of random Zobrist keys.
pub(crate) const fn mix(seed: u64) -> u64 {
    let mut z = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}
