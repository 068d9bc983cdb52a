//! The defender's moves in the proof search. A move is left out only if it is proven to lose.

use super::guess;
use super::prover::{MAX_COST, Prover, Task};
use super::table::{Attack, Edge, FAILED, Node, WON};
use super::vcf::{ANY_LENGTH, Found};
use super::vcf_zone::VcfZone;
use crate::board::{Point, PointSet};
use crate::pattern::Threat;

/// The stage of a node after a quiet move. Under [`Attack::Threats`], the stage instead counts the
/// searches for a threatened VCF that ran out of nodes.
const QUIET: u8 = u8::MAX;

/// The nodes for a look at a VCF of the defender's own.
const COUNTER_NODES: u64 = 20;
/// The nodes for the first look at a threatened VCF. Each further one gets four times as many.
const THREAT_NODES: u64 = 100;
/// The nodes for a look at a VCF after one defence.
const REFUTATION_NODES: u64 = 50;

/// The cost of a move whose threat has not been found yet. It doubles with each look.
const DOUBTFUL_COST: u32 = 250;
/// A quiet move costs this, and [`PASS_FACTOR`] times the win after a pass.
const QUIET_COST: u32 = 80;
const PASS_FACTOR: u32 = 6;
/// The cost of a defence on the fringe of a zone, of a four, and of a defence beaten in the twin.
const FRINGE_COST: u32 = 2;
const FOUR_COST: u32 = 3;
const FAMILIAR_COST: u32 = 4;

impl Prover<'_, '_> {
    /// Adds an edge for each defence that needs a search, or gives the cost if none is to be tried.
    #[inline(never)]
    pub fn open_defences(&mut self, node: &mut Node, task: Task) -> Option<u32> {
        let defender = self.attacker.opponent();
        if self.position.has(defender, Threat::Five) {
            return Some(FAILED);
        }
        if let Some(blocks) = self.position.blocks() {
            // Any move but a block loses at once.
            node.allow_for(2);
            if self.position.quick_result().is_some() {
                return Some(WON);
            }
            for point in blocks.iter() {
                self.position.make(point);
                let cost = guess::prospects(self.position, self.attacker);
                self.position.unmake();
                self.edges.push(Edge {
                    point,
                    toll: 0,
                    cost,
                });
            }
            return None;
        }
        if node.stage == 0
            && self
                .vcf
                .probe(self.position, self.meter, COUNTER_NODES)
                .is_some()
        {
            return Some(FAILED);
        }
        if node.stage == QUIET {
            return self.open_quiet_defences(node, task);
        }
        if let Some((defences, plies)) = self.position.defences() {
            node.allow_for(plies);
            self.add_defences(node, defences, task);
            return None;
        }

        self.position.pass();
        let found = if node.stage == 0 {
            let plies = self.vcf.probe(self.position, self.meter, THREAT_NODES);
            plies.map_or(Found::Unknown, Found::Win)
        } else {
            let nodes = THREAT_NODES << (2 * node.stage);
            self.vcf
                .search(self.position, self.meter, ANY_LENGTH, nodes)
        };
        self.position.pass();
        match (found, task.attack) {
            (Found::Win(plies), _) => {
                node.allow_for(1 + plies);
                let spoilers = self.spoilers_of_last_vcf();
                self.add_defences(node, spoilers, task);
                None
            }
            (_, Attack::QuietMoves) => {
                node.stage = QUIET;
                self.open_quiet_defences(node, task)
            }
            (Found::Nothing, Attack::Threats) => Some(FAILED),
            (Found::Unknown, Attack::Threats) => {
                node.stage += 1;
                Some(DOUBTFUL_COST << node.stage)
            }
        }
    }

    /// The key of a won position that differs from a defence at `node` by that defence alone.
    pub fn beaten_defence(&mut self, node: &Node) -> Option<u64> {
        if node.stage == QUIET {
            return Some(self.after_pass(|prover| prover.position.key()));
        }
        node.best().map(|point| self.position.key_after(point))
    }

    pub fn after_pass<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.position.pass();
        let result = work(self);
        self.position.pass();
        result
    }

    /// A quiet move must first be shown to win by threats if the defender passes. That proof
    /// then stands against every move outside its zone.
    fn open_quiet_defences(&mut self, node: &mut Node, task: Task) -> Option<u32> {
        let key = self.position.key();
        let pass_key = self.after_pass(|prover| prover.position.key());
        let twin = task.twin.map(|twin| twin ^ key ^ pass_key);
        let mut pass = match self.table.get(pass_key, Attack::Threats) {
            Some(pass) => pass.cost,
            None if twin.is_some_and(|twin| self.table.win(twin).is_some()) => 1,
            None => guess::prospects(self.position, self.attacker),
        };
        while pass != WON {
            let cost = (pass.saturating_mul(PASS_FACTOR).min(MAX_COST) + QUIET_COST).min(MAX_COST);
            if pass == FAILED || self.must_return(cost, task) {
                return Some(if pass == FAILED { FAILED } else { cost });
            }
            let limit = ((task.limit - QUIET_COST) / PASS_FACTOR).max(pass) + 1;
            pass = self.after_pass(|prover| {
                prover
                    .visit(Task {
                        attack: Attack::Threats,
                        limit,
                        twin,
                    })
                    .cost
            });
        }

        let threat = self.after_pass(|prover| {
            prover
                .vcf
                .search(prover.position, prover.meter, ANY_LENGTH, 10 * THREAT_NODES)
        });
        if let Found::Win(plies) = threat {
            node.allow_for(1 + plies);
            let spoilers = self.spoilers_of_last_vcf();
            self.add_defences(node, spoilers, task);
            return None;
        }
        let mut zone = self.after_pass(Self::zone);
        node.allow_for(1 + zone.plies);
        zone.core |= self.position.points(self.position.to_move(), Threat::Four);
        zone.fringe -= zone.core;
        for point in zone.fringe {
            if self.position.is_legal(self.position.to_move(), point) {
                self.edges.push(Edge {
                    point,
                    toll: 0,
                    cost: FRINGE_COST,
                });
            }
        }
        self.add_defences(node, zone.core, task);
        None
    }

    /// The moves that may stop the VCF just found, should the attacker have it after a pass here.
    pub fn spoilers_of_last_vcf(&mut self) -> PointSet {
        let vcf_zone = self
            .after_pass(|prover| VcfZone::of(prover.position, prover.meter, prover.vcf.moves()));
        vcf_zone.map_or_else(
            || self.position.board().empty_points(),
            |vcf_zone| vcf_zone.spoilers,
        )
    }

    /// Adds the defender's fours, and the moves of `candidates` that do not lose to a quick VCF.
    fn add_defences(&mut self, node: &mut Node, mut candidates: PointSet, task: Task) {
        let defender = self.position.to_move();
        let fours = self.position.points(defender, Threat::Four);
        candidates -= fours;
        let base = self.edges.len();
        for point in candidates {
            if !candidates.contains(point) || !self.position.is_legal(defender, point) {
                continue;
            }
            self.meter.tick();
            self.position.make(point);
            let win = self.vcf.probe(self.position, self.meter, REFUTATION_NODES);
            let cost = guess::prospects(self.position, self.attacker);
            self.position.unmake();
            if let Some(plies) = win {
                node.allow_for(1 + plies);
                node.keep_longest(point, plies);
                // A defence must stop this VCF too.
                candidates &= self.spoilers_of_last_vcf();
            } else {
                self.add_defence(point, cost, task);
            }
        }
        let is_spared = |edge: &mut Edge| !candidates.contains(edge.point);
        self.edges.extract_if(base.., is_spared).for_each(drop);
        for point in fours {
            if self.position.is_legal(defender, point) {
                self.add_defence(point, FOUR_COST, task);
            }
        }
    }

    fn add_defence(&mut self, point: Point, guess: u32, task: Task) {
        let twin = self.twin_after(point, task);
        let is_familiar = twin.is_some_and(|twin| self.table.win(twin).is_some());
        let cost = if is_familiar {
            guess.min(FAMILIAR_COST)
        } else {
            guess
        };
        self.edges.push(Edge {
            point,
            toll: 0,
            cost,
        });
    }
}
