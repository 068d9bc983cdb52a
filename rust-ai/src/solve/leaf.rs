//! The solver as a stored proof uses it: it proves a leaf, and then plays the win out.
//!
//! A leaf is a position with the defender to move. Its result depends on nothing but the position
//! and the node budget, so every machine finds the same win, of the same length.

use super::Solver;
use super::prover::Prover;
use super::table::{Attack, FAILED, Table, WON};
use super::vcf::{ANY_LENGTH, Found, Vcf};
use crate::board::{Point, Side};
use crate::game::Game;
use crate::monitor::{Meter, Monitor, Untimed};
use crate::pattern::{Blocks, Position, Threat};

/// Stored proofs were made with these three, and hold only as long as they stay the same.
const TABLE_BYTES: usize = 16 << 20;
const VCF_BYTES: usize = 32 << 10;
const FIRST_TURN: u64 = 2_000;

/// The nodes for a first look at a VCF, and for a last one where the table has no move.
const QUICK_VCF_NODES: u64 = 2_000;
const FULL_VCF_NODES: u64 = 2_000_000;

/// A proven leaf.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LeafWin {
    /// No defence lasts longer, the defender's next move and the attacker's five included.
    pub plies: u32,
    pub nodes: u64,
}

/// Proves leaves. Each starts afresh: only the memory is reused.
pub struct LeafSolver {
    solver: Solver,
    /// The key of the leaf whose win the table holds.
    held: Option<(u64, LeafWin)>,
}

impl Default for LeafSolver {
    fn default() -> Self {
        Self {
            solver: Solver {
                vcf: Vcf::new(VCF_BYTES),
                table: Table::new(TABLE_BYTES),
            },
            held: None,
        }
    }
}

impl LeafSolver {
    /// Proves that the side to move in `game`, which is not over, loses.
    pub(crate) fn prove(
        &mut self,
        game: &Game,
        nodes: u64,
        monitor: &mut dyn Monitor,
    ) -> Option<LeafWin> {
        let position = &mut Position::new(game);
        let attacker = game.to_move().opponent();
        let win = self.run(position, attacker, nodes, monitor)?;
        self.held = Some((position.key(), win));
        Some(win)
    }

    /// A winning move for the side to move in `game`, which is not over.
    pub(crate) fn winning_move(
        &mut self,
        game: &Game,
        nodes: u64,
        monitor: &mut dyn Monitor,
    ) -> Option<Point> {
        let position = &mut Position::new(game);
        self.run(position, game.to_move(), nodes, monitor)?;
        if let Some(point) = self.solver.table.win(position.key())?.best() {
            return Some(point);
        }
        let vcf = shortest_vcf(&mut self.solver.vcf, position, ANY_LENGTH, FULL_VCF_NODES);
        Some(vcf.ok()?.0)
    }

    /// Gives doubling turns to threats and to quiet moves.
    fn run(
        &mut self,
        position: &mut Position,
        attacker: Side,
        nodes: u64,
        monitor: &mut dyn Monitor,
    ) -> Option<LeafWin> {
        self.held = None;
        self.solver.vcf.clear();
        self.solver.table.clear();
        let meter = &mut Meter::new(monitor, None, Some(nodes));
        let mut prover = Prover::new(
            position,
            meter,
            &mut self.solver.vcf,
            &mut self.solver.table,
        );
        prover.attacker = attacker;
        let mut turn = FIRST_TURN;
        let cost = loop {
            if prover.run(Attack::Threats, FAILED, turn) == WON {
                break WON;
            }
            let cost = prover.run(Attack::QuietMoves, FAILED, turn);
            if cost == WON || cost == FAILED || prover.meter.is_stopped() {
                break cost;
            }
            turn *= 2;
        };
        // Work that the budget cut short could end otherwise under a larger one.
        if cost != WON || meter.is_stopped() {
            return None;
        }
        Some(LeafWin {
            plies: self.solver.table.win(position.key())?.bound.into(),
            nodes: meter.nodes(),
        })
    }

    /// The start of a winning line for the attacker, who is to move below the last leaf proven.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn advise(&mut self, game: &Game) -> Option<Vec<Point>> {
        self.held = None;
        self.solver.advise(game, super::Method::Vct)
    }

    /// Proves `game` as [`LeafSolver::prove`] does, to play the win out.
    pub(crate) fn play_out(
        &mut self,
        game: &Game,
        nodes: u64,
        monitor: &mut dyn Monitor,
    ) -> Option<Playout<'_>> {
        let position = Position::new(game);
        let held = self
            .held
            .filter(|&(key, win)| key == position.key() && win.nodes < nodes);
        let win = match held {
            Some((_, win)) => win,
            None => self.prove(game, nodes, monitor)?,
        };
        self.solver.vcf.clear();
        Some(Playout {
            solver: &mut self.solver,
            position,
            plies: win.plies as i32,
            ignored: 0,
        })
    }
}

/// The first move and the length of a VCF of at most `plies`, or else what the search found.
fn shortest_vcf(
    vcf: &mut Vcf,
    position: &mut Position,
    plies: i32,
    nodes: u64,
) -> Result<(Point, i32), Found> {
    let mut clock = Untimed;
    let meter = &mut Meter::new(&mut clock, None, None);
    match vcf.search(position, meter, plies, nodes) {
        Found::Win(_) => {
            let line = vcf.shortest_line(position, meter, QUICK_VCF_NODES);
            Ok((line[0], line.len() as i32))
        }
        found => Err(found),
    }
}

/// A game that follows the proof of a leaf. The defender is to move between any two calls.
pub(crate) struct Playout<'a> {
    solver: &'a mut Solver,
    position: Position,
    /// The most plies that are left.
    plies: i32,
    /// After a defence outside a quiet move's zone, the attacker plays as if the defender had
    /// passed. This turns a position's key into the key that it would have without that stone.
    ignored: u64,
}

impl Playout<'_> {
    /// The most plies that are left. Each answer takes at least two off.
    pub fn plies(&self) -> u32 {
        self.plies as u32
    }

    /// Plays the legal `defence` and the answer to it, which it returns. Gives `None`, and must
    /// not be used again, if the table has forgotten that part of the proof.
    pub fn answer(&mut self, defence: Point) -> Option<Point> {
        self.position.make(defence);
        let (point, plies) = match self.known_answer(FULL_VCF_NODES) {
            Ok(answer) => answer,
            Err(Found::Nothing) => self.ignore(defence)?,
            Err(_) => return None,
        };
        self.position.make(point);
        self.plies = plies - 1;
        Some(point)
    }

    /// The defence that lasts longest by the proof. Fours only delay, so they come last but for
    /// the moves that the attacker can ignore.
    pub fn longest_defence(&mut self) -> Option<Point> {
        let defender = self.position.to_move();
        let five = self.position.first_point(defender.opponent(), Threat::Five);
        let block = match self.position.blocks() {
            Some(Blocks::None) => five,
            _ => self.position.forced_block(),
        };
        if let Some(block) = block
            && self.position.is_legal(defender, block)
        {
            return Some(block);
        }
        let mut longest = None;
        let defences = match self.position.blocks() {
            Some(Blocks::Two(blocks)) => blocks.into_iter().collect(),
            _ => self.position.board().empty_points(),
        };
        for point in defences {
            if !self.position.is_legal(defender, point) {
                continue;
            }
            let is_four = self.position.threat(defender, point) >= Threat::Four;
            let hinders = self.position.threat(defender.opponent(), point);
            self.position.make(point);
            let plies = self.known_answer(0).map_or(0, |(_, plies)| plies);
            self.position.unmake();
            let rank = (if is_four { 1 } else { plies }, hinders);
            if longest.is_none_or(|(best, _)| rank > best) {
                longest = Some((rank, point));
            }
        }
        longest.map(|(_, point)| point)
    }

    /// The attacker's move and the plies that it wins in, by a VCF or from the table.
    fn known_answer(&mut self, vcf_nodes: u64) -> Result<(Point, i32), Found> {
        let (position, plies) = (&mut self.position, self.plies - 1);
        let Solver { vcf, table } = self.solver;
        let found = shortest_vcf(vcf, position, plies, QUICK_VCF_NODES);
        let stored = table
            .win(position.key() ^ self.ignored)
            .and_then(|node| Some((node.best()?, i32::from(node.bound))));
        match (found, stored) {
            (Ok(win), _) => Ok(win),
            (_, Some(win)) if self.ignored == 0 && win.1 <= plies => Ok(win),
            // A zone vouches for the table's moves only where there is no VCF, and for its own
            // length, not theirs.
            _ => match (shortest_vcf(vcf, position, plies, vcf_nodes), stored) {
                (Err(Found::Nothing), Some((point, _))) if self.ignored != 0 => Ok((point, plies)),
                (Err(Found::Unknown), Some((point, _))) if vcf_nodes == 0 => Ok((point, plies)),
                (found, _) => found,
            },
        }
    }

    /// The answer to a `defence`, just played, that lies outside the zone of the win after a pass.
    fn ignore(&mut self, defence: Point) -> Option<(Point, i32)> {
        let position = &mut self.position;
        let key = position.key();
        position.unmake();
        let Solver { vcf, table } = self.solver;
        let mut clock = Untimed;
        let meter = &mut Meter::new(&mut clock, None, None);
        position.pass();
        let pass_key = position.key();
        let point = table.win(pass_key)?.best().filter(|_| self.ignored == 0)?;
        let zone = Prover::new(position, meter, vcf, table).zone();
        position.pass();
        position.make(defence);
        let is_inside = zone.core.contains(defence) || zone.fringe.contains(defence);
        self.ignored = key ^ pass_key;
        (!is_inside && zone.plies < self.plies).then_some((point, zone.plies))
    }
}
