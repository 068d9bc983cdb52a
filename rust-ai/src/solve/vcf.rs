//! Victory by continuous fours: every attacking move makes a four, so every reply is forced.
//!
//! When the defender's block makes a four of its own, the attacker must take that point, and the
//! attack goes on only if doing so makes a four too. In Caro a four may have two blocks, so a win
//! is a tree, with a branch for each.

use crate::board::{Direction, MAX_SIZE, Point, PointSet};
use crate::monitor::Meter;
use crate::pattern::{Blocks, Position, Threat};

/// No line is longer than this.
pub(crate) const ANY_LENGTH: i32 = (MAX_SIZE * MAX_SIZE) as i32;

/// The nodes that a solver spends on looking for a shorter win than the first one found.
pub(super) const SHORTENING_NODES: u64 = 50_000;

/// What a VCF search found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Found {
    /// The side to move makes five with the last of this many plies.
    Win(i32),
    /// There is no VCF within the length asked for.
    Nothing,
    /// The node allowance or the meter ran out.
    Unknown,
}

/// Which fours to try.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    /// Promising fours that build on the previous one. Fast, and finds most wins.
    Linked,
    All,
}

/// A four or a block of a win.
#[derive(Debug, Clone, Copy)]
pub(super) struct Move {
    pub point: Point,
    /// How many of the win's moves are on the board when it is played.
    pub ply: u16,
}

/// A reusable VCF search. It leaves the position as it found it.
pub(crate) struct Vcf {
    /// Keys of positions with no VCF of any length. A new entry replaces the old.
    dead_ends: Box<[u64]>,
    /// The last win, in the reverse of the order of [`Vcf::moves`].
    win: Vec<Move>,
    /// The plies allowed to the search, from which a move's own follows.
    max_plies: i32,
    scope: Scope,
    node_limit: u64,
    /// How many lines have been cut short, which leaves their ancestors unproven.
    cuts: u64,
}

impl Vcf {
    /// `table_bytes` bounds the memory for positions known to hold no win.
    pub fn new(table_bytes: usize) -> Self {
        let entries = 1 << (table_bytes / size_of::<u64>()).max(1).ilog2();
        Self {
            dead_ends: vec![0; entries].into(),
            win: Vec::with_capacity(ANY_LENGTH as usize),
            max_plies: 0,
            scope: Scope::All,
            node_limit: 0,
            cuts: 0,
        }
    }

    pub fn clear(&mut self) {
        self.dead_ends.fill(0);
    }

    /// A quick look for the leaves of a search. A win is certain, but may be missed.
    #[inline]
    pub fn probe(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        max_nodes: u64,
    ) -> Option<i32> {
        self.start(Scope::Linked, position, meter, ANY_LENGTH, max_nodes)
    }

    /// Tries every sequence of fours of at most `max_plies`, in at most about `max_nodes`.
    pub fn search(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        max_plies: i32,
        max_nodes: u64,
    ) -> Found {
        let win = self
            .start(
                Scope::Linked,
                position,
                meter,
                max_plies,
                (max_nodes / 4).min(2_000),
            )
            .or_else(|| self.start(Scope::All, position, meter, max_plies, max_nodes));
        match win {
            Some(plies) => Found::Win(plies),
            None if self.is_spent(meter) => Found::Unknown,
            None => Found::Nothing,
        }
    }

    /// Shortens the win just found as far as `max_nodes` allow, and returns it up to the five.
    pub fn shortest_line(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        max_nodes: u64,
    ) -> Vec<Point> {
        let end = meter.nodes().saturating_add(max_nodes);
        loop {
            let line = self.line(position);
            let allowance = end.saturating_sub(meter.nodes());
            if !matches!(
                self.search(position, meter, line.len() as i32 - 2, allowance),
                Found::Win(_)
            ) {
                return line;
            }
        }
    }

    /// The fours and blocks of the win just found, depth first and the longest branch first. The
    /// open four that ends a branch may be left out.
    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        self.win.iter().rev().copied()
    }

    /// The attacker's moves among [`Vcf::moves`].
    pub fn fours(&self) -> impl Iterator<Item = Point> {
        self.moves()
            .filter(|each| each.ply % 2 == 0)
            .map(|four| four.point)
    }

    /// The longest line of the win just found in `position`, up to the five. Where the last block
    /// would be a foul, Black's move in the line is a legal one elsewhere; if there is none, the
    /// line ends in the foul.
    pub fn line(&self, position: &mut Position) -> Vec<Point> {
        let attacker = position.to_move();
        let first_branch = self
            .moves()
            .zip(0..)
            .take_while(|(each, ply)| each.ply == *ply);
        let mut line: Vec<Point> = first_branch.map(|(each, _)| each.point).collect();
        line.iter().for_each(|&point| position.make(point));
        let mut last = None;
        while last.is_none() {
            let side = position.to_move();
            let is_legal = |&point: &Point| position.is_legal(side, point);
            let fives = position.points(attacker, Threat::Five);
            let next = if side != attacker {
                fives
                    .into_iter()
                    .chain(position.board().empty_points())
                    .find(is_legal)
            } else if position.has(attacker, Threat::Five) {
                None
            } else {
                position.first_point(attacker, Threat::OpenFour)
            };
            match next {
                Some(point) => {
                    position.make(point);
                    line.push(point);
                }
                None => last = fives.into_iter().next(),
            }
        }
        line.iter().for_each(|_| position.unmake());
        line.extend(last);
        line
    }

    #[inline]
    fn start(
        &mut self,
        scope: Scope,
        position: &mut Position,
        meter: &mut Meter,
        max_plies: i32,
        max_nodes: u64,
    ) -> Option<i32> {
        self.scope = scope;
        self.node_limit = meter.nodes().saturating_add(max_nodes);
        self.win.clear();
        self.max_plies = max_plies;
        if position.has(position.to_move(), Threat::Five) {
            return (max_plies >= 1).then_some(1);
        }
        self.attack(position, meter, None, max_plies)
    }

    fn is_spent(&self, meter: &Meter) -> bool {
        meter.is_stopped() || meter.nodes() >= self.node_limit
    }

    /// The attacker is to move, and has no five point.
    fn attack(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        previous: Option<Point>,
        max_plies: i32,
    ) -> Option<i32> {
        let (us, them) = (position.to_move(), position.to_move().opponent());
        // Against a side that can foul, any four may win: its block can be forbidden.
        let linked = self.scope == Scope::Linked && !position.rule().restricts(them);
        let weakest = if linked {
            Threat::FourPlus
        } else {
            Threat::Four
        };
        if !position.has(us, Threat::Four) {
            return None;
        }
        if max_plies < 3 {
            self.cuts += 1;
            return None;
        }
        if let Some(blocks) = position.blocks() {
            return blocks.iter().find_map(|block| {
                let goes_on = position.threat(us, block) >= Threat::Four;
                goes_on.then(|| self.try_four(position, meter, block, max_plies))?
            });
        }
        if position.has(us, Threat::OpenFour) {
            return Some(3);
        }
        let slot = position.key() as usize & (self.dead_ends.len() - 1);
        if !position.has(us, weakest)
            || (self.scope == Scope::All && self.dead_ends[slot] == position.key())
        {
            return None;
        }

        // Strongest first, and within each class those that build on the previous four.
        let cuts = self.cuts;
        let fours = position.points(us, weakest);
        let is_linked = |point| previous.is_none_or(|previous| share_a_five(previous, point));
        let mut groups = [PointSet::default(); 4];
        for point in fours {
            let group = match position.threat(us, point) {
                Threat::FourThree => 0,
                threat if is_linked(point) => 1 + usize::from(threat == Threat::Four),
                _ if self.scope == Scope::All => 3,
                _ => continue,
            };
            groups[group].insert(point);
        }
        for point in groups.into_iter().flatten() {
            if let Some(plies) = self.try_four(position, meter, point, max_plies) {
                return Some(plies);
            }
        }
        if self.scope == Scope::All && self.cuts == cuts {
            self.dead_ends[slot] = position.key();
        }
        None
    }

    fn try_four(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        four: Point,
        max_plies: i32,
    ) -> Option<i32> {
        let us = position.to_move();
        if self.is_spent(meter) {
            self.cuts += 1;
            return None;
        }
        if !position.is_legal(us, four) {
            return None;
        }
        let blocks = position.blocks_of_four(us, four);
        meter.tick();
        position.make(four);
        let plies = match blocks {
            Blocks::One(block) if position.is_legal(us.opponent(), block) => {
                self.try_block(position, meter, [four, block], max_plies)
            }
            Blocks::Two(blocks) => self.try_both_blocks(position, meter, four, blocks, max_plies),
            _ => Some(3),
        };
        position.unmake();
        plies.inspect(|_| self.record(four, max_plies))
    }

    /// The length of the win from before `four`, which is on the board, if it is met by `block`.
    #[inline(always)]
    fn try_block(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        [four, block]: [Point; 2],
        max_plies: i32,
    ) -> Option<i32> {
        meter.tick();
        position.make(block);
        let rest = self.attack(position, meter, Some(four), max_plies - 2);
        position.unmake();
        rest.inspect(|_| self.record(block, max_plies - 1))
            .map(|plies| plies + 2)
    }

    #[inline(never)]
    fn try_both_blocks(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        four: Point,
        mut blocks: [Point; 2],
        max_plies: i32,
    ) -> Option<i32> {
        // Most attacks fail, and soonest to a block that makes a four or takes the point of one.
        blocks.sort_by_key(|&block| {
            let [ours, theirs] = [position.to_move(), position.to_move().opponent()]
                .map(|side| position.threat(side, block));
            (
                ours < Threat::Four,
                !(Threat::Four..Threat::Five).contains(&theirs),
            )
        });
        let start = self.win.len();
        let first = self.try_block(position, meter, [four, blocks[0]], max_plies)?;
        let middle = self.win.len();
        let Some(second) = self.try_block(position, meter, [four, blocks[1]], max_plies) else {
            self.win.truncate(start);
            return None;
        };
        if first > second {
            self.win[start..].rotate_left(middle - start);
        }
        Some(first.max(second))
    }

    /// Adds to the win a move that was made with `plies_left`.
    fn record(&mut self, point: Point, plies_left: i32) {
        let ply = (self.max_plies - plies_left) as u16;
        self.win.push(Move { point, ply });
    }
}

/// Whether one row of five could hold both points.
#[inline]
pub(super) fn share_a_five(a: Point, b: Point) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        let ((line_a, bit_a), (line_b, bit_b)) = (a.on_line(direction), b.on_line(direction));
        line_a == line_b && bit_a.abs_diff(bit_b) < 5
    })
}
