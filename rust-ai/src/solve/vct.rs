//! Victory by continuous threats: shares the budget between the searches, and reads out the line.

use super::Verdict;
use super::prover::Prover;
use super::table::{Attack, FAILED, WON};
use super::vcf::{ANY_LENGTH, Found, SHORTENING_NODES};
use crate::board::Point;
use crate::pattern::Threat;

/// The nodes of the first turn of each search. They double with every round.
const FIRST_TURN: u64 = 10_000;

/// Once threats have failed, quiet moves get this many nodes more, or fewer if the cheapest of
/// them comes to cost [`LAST_TURN_COST`]. They are too many to exhaust.
const LAST_TURN: u64 = 3_000_000;
const LAST_TURN_COST: u32 = 5_000;

/// The nodes spent on finding, and on shortening, a VCF that ends a line early.
pub(super) const ENDING_NODES: u64 = 2_000;

impl Prover<'_, '_> {
    /// Gives turns to fours alone, to threats and to quiet moves, as any may be far the quickest.
    pub fn solve(&mut self) -> Verdict {
        let mut nodes = FIRST_TURN;
        loop {
            if let Found::Win(_) = self
                .vcf
                .search(self.position, self.meter, ANY_LENGTH, nodes)
            {
                return Verdict::Win(self.vcf.shortest_line(
                    self.position,
                    self.meter,
                    SHORTENING_NODES,
                ));
            }
            let threats = self.run(Attack::Threats, FAILED, 2 * nodes);
            let is_won = match threats {
                WON => true,
                FAILED => self.run(Attack::QuietMoves, LAST_TURN_COST, LAST_TURN) == WON,
                _ => self.run(Attack::QuietMoves, FAILED, 2 * nodes) == WON,
            };
            if is_won {
                return self.line().map_or(Verdict::Unknown, Verdict::Win);
            } else if threats == FAILED {
                return Verdict::None;
            } else if self.meter.is_stopped() {
                return Verdict::Unknown;
            }
            nodes *= 2;
        }
    }

    /// The main line of a proven win, unless the budget runs out on a part that was forgotten.
    pub fn line(&mut self) -> Option<Vec<Point>> {
        let start = self.position.steps().len();
        let ending = self.play_to_the_ending();
        let mut line: Vec<Point> = self.position.steps()[start..]
            .iter()
            .map(|step| step.point)
            .collect();
        line.iter().for_each(|_| self.position.unmake());
        line.extend(ending?);
        Some(line)
    }

    /// Makes the moves of the main line up to its final VCF, and returns the rest.
    fn play_to_the_ending(&mut self) -> Option<Vec<Point>> {
        let defender = self.attacker.opponent();
        loop {
            let attack = self.best_move()?;
            let nodes = if attack.is_some() {
                ENDING_NODES
            } else {
                u64::MAX
            };
            if let Found::Win(_) = self
                .vcf
                .search(self.position, self.meter, ANY_LENGTH, nodes)
            {
                return Some(
                    self.vcf
                        .shortest_line(self.position, self.meter, ENDING_NODES),
                );
            }
            self.position.make(attack?);

            let mut moves = self
                .position
                .points(self.attacker, Threat::Five)
                .into_iter()
                .chain(self.position.board().empty_points());
            let Some(legal) = moves.find(|&point| self.position.is_legal(defender, point)) else {
                return Some(
                    self.position
                        .board()
                        .empty_points()
                        .into_iter()
                        .take(1)
                        .collect(),
                );
            };
            let defence = self.best_move()?.unwrap_or(legal);
            self.position.make(defence);
        }
    }

    /// The best move in a won position, if it has one. Proves the win again if it was forgotten.
    fn best_move(&mut self) -> Option<Option<Point>> {
        loop {
            if let Some(node) = self.table.win(self.position.key()) {
                return Some(node.best());
            }
            if self.run(Attack::QuietMoves, FAILED, u64::MAX) == FAILED || self.meter.is_stopped() {
                return None;
            }
        }
    }
}
