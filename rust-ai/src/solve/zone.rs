//! The zone of a win by threats: the points where one more defending stone might undo its proof.
//!
//! A stone elsewhere takes no point that the proof uses, in Caro the ends of its fives included.
//! Nor does it ever make a three, so no further move makes a four with it. Every threat then has
//! the same defences as before, and each of them loses in the same way.

use std::collections::BTreeMap;

use super::prover::Prover;
use super::vcf::{ANY_LENGTH, Found};
use super::vcf_zone::{VcfZone, changed_shapes, seems_double_three};
use crate::board::{Point, PointSet};
use crate::pattern::{Blocks, Shape, Threat};

/// The nodes allowed for finding again one VCF of the proof.
const VCF_NODES: u64 = 2_000;

#[derive(Default)]
pub(super) struct Zone {
    /// The points that the proof plays on or leads to, where a defence is likeliest.
    pub core: PointSet,
    /// The others, and perhaps some of the core.
    pub fringe: PointSet,
    /// The most plies that the win takes after a stone on any other point.
    pub plies: i32,
}

/// A walk over a proof. Each step gives the most plies from there to the end, or `None` where the
/// proof is forgotten or rests on fouls.
struct Walk<'p, 'a, 'm> {
    prover: &'p mut Prover<'a, 'm>,
    zone: Zone,
    seen: BTreeMap<u64, i32>,
}

impl Prover<'_, '_> {
    /// The zone of this position, which is proven a win by threats for the side to move.
    /// At worst it is the whole board.
    pub fn zone(&mut self) -> Zone {
        let (defender, empty) = (
            self.attacker.opponent(),
            self.position.board().empty_points(),
        );
        let makes_three = |&point: &Point| {
            let shapes = self.position.shapes(defender, point).all();
            shapes.iter().any(|&shape| shape >= Shape::Three)
        };
        let fringe = empty.into_iter().filter(makes_three).collect();
        let mut walk = Walk {
            prover: self,
            zone: Zone {
                fringe,
                ..Zone::default()
            },
            seen: BTreeMap::new(),
        };
        match walk.attack() {
            Some(plies) => walk.zone.plies = plies,
            None => walk.zone.fringe = empty,
        }
        walk.zone.core &= empty;
        walk.zone.fringe &= empty;
        walk.zone
    }
}

impl Walk<'_, '_, '_> {
    fn attack(&mut self) -> Option<i32> {
        let key = self.prover.position.key();
        if let Some(&plies) = self.seen.get(&key) {
            return Some(plies);
        }
        let plies = match self.prover.table.win(key).and_then(|node| node.best()) {
            Some(point) if seems_double_three(self.prover.position, point) => return None,
            Some(point) => self.play(point, Self::defend)?,
            None => {
                let (win, plies) = self.vcf()?;
                self.zone.fringe |= win.spoilers;
                plies
            }
        };
        self.seen.insert(key, plies);
        Some(plies)
    }

    fn defend(&mut self) -> Option<i32> {
        let (attacker, defender) = (self.prover.attacker, self.prover.attacker.opponent());
        let position = &mut *self.prover.position;
        let mut defences;
        let mut longest = 2;
        if let Some(blocks) = position.blocks() {
            self.zone.core |= position.zone_of_fives(attacker);
            if blocks == Blocks::None {
                return Some(longest);
            }
            defences = blocks.iter().collect();
        } else {
            position.pass();
            let threat = self.vcf();
            self.prover.position.pass();
            let (threat, plies) = threat?;
            longest = 1 + plies;
            self.zone.fringe |= threat.threes;
            self.zone.fringe |= threat.spoilers;
            defences = threat.spoilers;
            defences |= self.prover.position.points(defender, Threat::Four);
        }
        // A further stone could make a forbidden four legal, by turning it into a five.
        for point in defences {
            self.prover
                .position
                .is_legal(defender, point)
                .then_some(())?;
            longest = longest.max(self.play(point, Self::attack)?);
        }
        Some(longest)
    }

    fn play(&mut self, point: Point, next: fn(&mut Self) -> Option<i32>) -> Option<i32> {
        if self.prover.meter.tick() {
            return None;
        }
        let Prover {
            position, attacker, ..
        } = self.prover;
        if position.to_move() == *attacker || position.has(*attacker, Threat::Five) {
            self.zone.core.insert(point);
        }
        position.make(point);
        let threes = changed_shapes(position, attacker.opponent())
            .filter(|&(_, shape)| shape >= Shape::Three);
        self.zone.fringe.extend(threes.map(|(point, _)| point));
        let result = next(self);
        self.prover.position.unmake();
        Some(1 + result?)
    }

    fn vcf(&mut self) -> Option<(VcfZone, i32)> {
        let Prover {
            position,
            meter,
            vcf,
            ..
        } = self.prover;
        let Found::Win(plies) = vcf.search(position, meter, ANY_LENGTH, VCF_NODES) else {
            return None;
        };
        self.zone.core.extend(vcf.fours());
        let vcf_zone = VcfZone::of(position, meter, vcf.moves())?;
        (!vcf_zone.rests_on_fouls).then_some((vcf_zone, plies))
    }
}
