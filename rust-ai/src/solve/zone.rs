//! The zone of a win by threats: the points where one more defending stone might undo its proof.
//!
//! A stone elsewhere takes no point that the proof uses. Nor does it ever make a three, so no
//! further move makes a four with it. Every threat then has the same defences as before, and
//! each of them loses in the same way.

use std::collections::BTreeSet;

use super::footprint::{Footprint, changed_shapes, seems_double_three};
use super::prover::Prover;
use super::vcf::{ANY_LENGTH, Found};
use crate::board::{Point, PointSet};
use crate::pattern::{Shape, Threat};

/// The nodes allowed for finding again one VCF of the proof.
const VCF_NODES: u64 = 2_000;

#[derive(Default)]
pub(super) struct Zone {
    /// The points that the proof plays on or leads to, where a defence is likeliest.
    pub core: PointSet,
    /// The others, and perhaps some of the core.
    pub fringe: PointSet,
}

/// A walk over a proof. Its steps give `None` where the proof is forgotten or rests on fouls.
struct Walk<'p, 'a, 'm> {
    prover: &'p mut Prover<'a, 'm>,
    zone: Zone,
    seen: BTreeSet<u64>,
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
            seen: BTreeSet::new(),
        };
        if walk.attack().is_none() {
            walk.zone.fringe = empty;
        }
        walk.zone.core &= empty;
        walk.zone.fringe &= empty;
        walk.zone
    }
}

impl Walk<'_, '_, '_> {
    fn attack(&mut self) -> Option<()> {
        let key = self.prover.position.key();
        if !self.seen.insert(key) {
            return Some(());
        }
        match self.prover.table.win(key).and_then(|node| node.best()) {
            Some(point) if seems_double_three(self.prover.position, point) => None,
            Some(point) => self.play(point, Self::defend),
            None => {
                let win = self.vcf()?;
                self.zone.fringe |= win.spoilers;
                Some(())
            }
        }
    }

    fn defend(&mut self) -> Option<()> {
        let (attacker, defender) = (self.prover.attacker, self.prover.attacker.opponent());
        let position = &mut *self.prover.position;
        let mut defences = position.points(attacker, Threat::Five);
        if position.count(attacker, Threat::Five) > 1 {
            self.zone.core |= defences;
            return Some(());
        }
        if defences.is_empty() {
            position.pass();
            let threat = self.vcf();
            self.prover.position.pass();
            let threat = threat?;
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
            self.play(point, Self::attack)?;
        }
        Some(())
    }

    fn play(&mut self, point: Point, next: fn(&mut Self) -> Option<()>) -> Option<()> {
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
        result
    }

    fn vcf(&mut self) -> Option<Footprint> {
        let Prover {
            position,
            meter,
            vcf,
            ..
        } = self.prover;
        let Found::Win(_) = vcf.search(position, meter, ANY_LENGTH, VCF_NODES) else {
            return None;
        };
        self.zone.core.extend(vcf.fours());
        Footprint::of(position, meter, vcf.fours()).filter(|footprint| !footprint.rests_on_fouls)
    }
}
