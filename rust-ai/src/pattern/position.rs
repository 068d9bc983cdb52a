//! A board with the line codes, shapes and threats of every empty point, under make and unmake.

use wide::u8x16;

use super::code::{LineCode, Reach};
use super::shape::{BothShapes, LineTable, Shapes, ShapesTable};
use super::threat::{BothThreats, Threat, ThreatCounts};
use crate::board::{Board, Direction, MARGIN, Point, PointSet, Rule, SLOTS, STRIDE, Side, bits};
use crate::game::Game;

const WINDOW: usize = 2 * MARGIN + 1;

/// The most lines that one move changes.
pub(crate) const MAX_CHANGES: usize = 4 * (WINDOW - 1);

/// What is known of an empty point. It goes stale under a stone, and is right again once the
/// stone is unmade, because every later move was unmade first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
struct Cell {
    lines: [LineCode; 4],
    shapes: BothShapes,
}

/// One line of one empty point, changed by a move.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub point: Point,
    pub old_line: LineCode,
    pub new_line: LineCode,
    old_shapes: BothShapes,
    old_threats: BothThreats,
    pub direction: Direction,
}

/// A move, and what is needed to unmake it.
#[derive(Clone)]
pub(crate) struct Step {
    pub point: Point,
    /// The key of the position before the move.
    pub key_before: u64,
    counts: ThreatCounts,
    threats: BothThreats,
    change_count: usize,
    /// Longer than is needed, so that an index can be masked instead of checked.
    changes: [Change; MAX_CHANGES.next_power_of_two()],
}

impl Step {
    #[inline]
    pub fn changes(&self) -> &[Change] {
        &self.changes[..self.change_count]
    }

    fn blank() -> Self {
        let point = Point::from_slot(0);
        let change = Change {
            point,
            old_line: LineCode::default(),
            new_line: LineCode::default(),
            old_shapes: BothShapes::default(),
            old_threats: BothThreats::default(),
            direction: Direction::Across,
        };
        Self {
            point,
            key_before: 0,
            counts: Default::default(),
            threats: BothThreats::default(),
            change_count: 0,
            changes: [change; _],
        }
    }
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
    /// The cells around a stone whose lines it is in.
    reach_mask: u32,
    /// What a stone adds to the line of the cell at each bit around it.
    stone_codes: [[LineCode; 16]; 2],
}

impl Position {
    /// The current position of `game`, with no moves to unmake.
    pub fn new(game: &Game) -> Self {
        let (rule, source) = (game.rule(), game.board());
        let reach = Reach::of_shapes(rule).0;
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
            reach_mask: ((1 << (2 * reach + 1)) - 1 - (1 << reach)) << (MARGIN - reach),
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
        (step.point, step.key_before, step.counts) = (point, self.key, self.counts);
        step.threats = std::mem::take(&mut self.threats[point.slot()]);
        let mut counts = self.counts;
        counts.replace(step.threats, BothThreats::default());

        let (lines, [black, white]) = (self.line_table, self.threat_tables);
        let mut changed = 0;
        // A macro, because the loop is far shorter where the direction is a constant.
        macro_rules! update_along {
            ($($direction:ident)*) => {$(
                let direction = Direction::$direction;
                let around = self.board.empty_around(point, direction) & self.reach_mask;
                for bit in bits(around) {
                    let slot = point.step(direction, bit as i32 - MARGIN as i32).slot();
                    let cell = &mut self.cells[slot];
                    let old_line = cell.lines[direction as usize];
                    let new_line = old_line.plus(self.stone_codes[side as usize][bit % 16]);
                    let (old_shapes, old_threats) = (cell.shapes, self.threats[slot]);
                    let point = Point::from_slot(slot);
                    step.changes[changed % step.changes.len()] =
                        Change { point, old_line, new_line, old_shapes, old_threats, direction };
                    changed += 1;

                    let shapes = old_shapes.with(lines, direction, new_line);
                    let threats = BothThreats::new(black.get(shapes.of(Side::Black)), white.get(shapes.of(Side::White)));
                    (cell.lines[direction as usize], cell.shapes) = (new_line, shapes);
                    self.threats[slot] = threats;
                    counts.replace(old_threats, threats);
                }
            )*};
        }
        update_along!(Across Down Falling Rising);
        step.change_count = changed;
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
        for change in step.changes() {
            let slot = change.point.slot();
            let cell = &mut self.cells[slot];
            (cell.lines[change.direction as usize], cell.shapes) =
                (change.old_line, change.old_shapes);
            self.threats[slot] = change.old_threats;
        }
        self.threats[step.point.slot()] = step.threats;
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
        let mut rows = [0; STRIDE];
        for x in (MARGIN..MARGIN + self.board.size()).step_by(16) {
            for (y, row) in rows
                .iter_mut()
                .enumerate()
                .skip(MARGIN)
                .take(self.board.size())
            {
                let cells: u8x16 = bytemuck::pod_read_unaligned(&threats[y * STRIDE + x..][..16]);
                *row |= (cells & mask).min(floor).simd_eq(floor).to_bitmask() << x;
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
