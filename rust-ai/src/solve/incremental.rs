//! The proof search in short turns, for a caller that has other work between them.

use super::prover::Prover;
use super::table::{Attack, FAILED, Table, WON};
use super::vcf::{ANY_LENGTH, Found, Vcf};
use super::vct::ENDING_NODES;
use crate::board::{Point, Side};
use crate::monitor::Meter;
use crate::pattern::Position;

/// A win against every defence.
pub(crate) struct Proof {
    /// No defence lasts longer.
    pub plies: i32,
    /// The winning move, and as much of the main line as is remembered.
    pub line: Vec<Point>,
}

/// Looks for wins by threats and quiet moves. Its work carries over to later turns and positions
/// for as long as the same side attacks.
pub(crate) struct IncrementalSolver {
    table: Table,
    attacker: Side,
}

impl IncrementalSolver {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            attacker: Side::Black,
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Whether an earlier turn has proven a win for the side to move.
    pub fn knows_win(&self, position: &Position) -> bool {
        position.to_move() == self.attacker && self.table.win(position.key()).is_some()
    }

    /// If `winner` is proven to win, the most plies that it takes and the next move of the main
    /// line. There is no such move where the rest is a VCF.
    pub fn recall(&self, position: &Position, winner: Side) -> Option<(i32, Option<Point>)> {
        let node = self.table.win(position.key())?;
        (winner == self.attacker).then(|| (node.bound.into(), node.best()))
    }

    /// Works for about `nodes` on a win for the side to move.
    pub fn turn(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        vcf: &mut Vcf,
        nodes: u64,
    ) -> Option<Proof> {
        if std::mem::replace(&mut self.attacker, position.to_move()) != position.to_move() {
            self.clear();
        }
        let mut prover = Prover::new(position, meter, vcf, &mut self.table);
        let end = prover.meter.nodes() + nodes;
        if prover.run(Attack::Threats, FAILED, nodes / 2) != WON {
            let left = end.saturating_sub(prover.meter.nodes());
            prover.run(Attack::QuietMoves, FAILED, left);
        }
        let bound = i32::from(self.table.win(position.key())?.bound);
        let line = self.line(position, meter, vcf);
        // A part that was forgotten and proven again may have grown longer.
        let plies = bound.max(line.len() as i32);
        (!line.is_empty()).then_some(Proof { plies, line })
    }

    fn line(&self, position: &mut Position, meter: &mut Meter, vcf: &mut Vcf) -> Vec<Point> {
        let mut line = Vec::new();
        while let Some(point) = self.table.win(position.key()).and_then(|node| node.best()) {
            position.make(point);
            line.push(point);
        }
        let made = line.len();
        if position.to_move() == self.attacker
            && let Found::Win(_) = vcf.search(position, meter, ANY_LENGTH, ENDING_NODES)
        {
            line.extend(vcf.shortest_line(position, meter, ENDING_NODES));
        }
        (0..made).for_each(|_| position.unmake());
        line
    }
}
