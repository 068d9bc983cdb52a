//! A board with the line codes and threats of every empty point, under make and unmake.

use wide::u8x16;

use super::code::{LineCode, Reach};
use super::line_table::LineTable;
use super::shape::{Shapes, ShapesTable};
use super::step::{BITS_PER_LINE, NEIGHBOURS, Step};
use super::threat::{BothThreats, Threat, ThreatCounts};
use crate::board::{
    Board, Direction, MARGIN, MAX_SIZE, Point, PointSet, Rule, SLOTS, SPAN, STRIDE, Side, around,
    bits,
};
use crate::game::Game;
use crate::rules::points_along;

const WINDOW: usize = 2 * MARGIN + 1;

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

/// For each place in a [`Step`], the slots from the stone to that neighbour.
const OFFSETS: [i16; NEIGHBOURS] = {
    let (mut offsets, mut index) = ([0; _], 0);
    while index < NEIGHBOURS {
        let steps = (index % BITS_PER_LINE) as i32 - MARGIN as i32;
        offsets[index] = (Direction::ALL[index / BITS_PER_LINE].stride() * steps) as i16;
        index += 1;
    }
    offsets
};

/// The engine's view of a game. Only [`Position::new`] allocates.
#[derive(Clone)]
pub(crate) struct Position {
    board: Board,
    rule: Rule,
    to_move: Side,
    key: u64,
    /// Stones and walls are updated too, which spares a branch for each.
    lines: [[LineCode; 4]; SLOTS],
    /// `Threat::None` on stones and walls.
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
            lines: [Default::default(); SLOTS],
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
        for direction in Direction::ALL {
            let around = self.board.empty_around(point, direction);
            let room = [around % (1 << MARGIN), around >> (MARGIN + 1)]
                .map(|half| half.count_ones() as usize);
            self.lines[point.slot()][direction as usize] = LineCode::blank(self.rule, room);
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
        let (lines, threats) = (
            around(&mut self.lines, point),
            around(&mut self.threats, point),
        );
        (step.point, step.side, step.key_before, step.counts) =
            (point, side, self.key, self.counts);
        step.own_threats = std::mem::take(&mut threats[SPAN]);
        let mut counts = self.counts;
        counts.replace(step.own_threats, BothThreats::default());

        let (table, stone_codes) = (self.line_table, &self.stone_codes[side as usize]);
        // Few neighbours can change class: a four, whose other lines make it `FourPlus`, and a
        // point whose line gains or loses a threat.
        let mut doubtful = [0; 4];
        macro_rules! update {
            ($direction:expr, $bit:literal) => {
                let (slot, index) = const { places($direction, $bit) };
                let (line, threat) = (lines[slot][$direction as usize], threats[slot]);
                (step.lines[index], step.threats[index]) = (line, threat);
                lines[slot][$direction as usize] = line.plus(stone_codes[$bit]);
                doubtful[$direction as usize] |=
                    (table.sensitive_bits(side, line) | threat.plain_four_mask()) & 1 << $bit;
            };
        }
        for_each_neighbour!(self.reach, update);
        let doubtful = Direction::ALL.into_iter().fold(0, |all, direction| {
            let empty = self.board.empty_around(point, direction);
            let bits = u32::from(doubtful[direction as usize]) & empty;
            all | u64::from(bits) << (direction as usize * BITS_PER_LINE)
        });
        let [black, white] = self.threat_tables;
        for index in bits(doubtful) {
            let slot = point.slot().wrapping_add_signed(OFFSETS[index].into()) % SLOTS;
            let shapes = table.shapes(self.lines[slot]);
            let both = BothThreats::new(black.get(shapes[0]), white.get(shapes[1]));
            counts.replace(std::mem::replace(&mut self.threats[slot], both), both);
        }
        self.counts = counts;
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
        let (lines, threats) = (
            around(&mut self.lines, step.point),
            around(&mut self.threats, step.point),
        );
        macro_rules! restore {
            ($direction:expr, $bit:literal) => {
                let (slot, index) = const { places($direction, $bit) };
                (lines[slot][$direction as usize], threats[slot]) =
                    (step.lines[index], step.threats[index]);
            };
        }
        for_each_neighbour!(self.reach, restore);
        threats[SPAN] = step.own_threats;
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
        self.lines[point.slot()]
    }

    /// What a stone of `side` would make at the empty `point`, line by line.
    #[inline]
    pub fn shapes(&self, side: Side, point: Point) -> Shapes {
        self.line_table.shapes(self.lines(point))[side as usize]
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
        let line = self.lines(point)[direction as usize]
            .plus(self.stone_codes[mover as usize][(WINDOW - 1 - bit) % 16]);
        let shapes = self.shapes(side, point);
        self.threat_tables[side as usize].get(self.line_table.with(shapes, side, direction, line))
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
