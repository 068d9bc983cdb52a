//! Who plays whom in each game, and from which opening.

/// Round after round, every two entrants play that round's opening twice, with colours swapped.
///
/// A game's index fixes its place however many are played, so a match can be made longer later.
pub struct Schedule {
    pub pairings: Vec<[usize; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fixture {
    pub round: usize,
    /// An index into the pairings.
    pub pairing: usize,
    /// Black, then White.
    pub entrants: [usize; 2],
}

impl Schedule {
    pub fn new(entrants: usize) -> Self {
        let pairings = (0..entrants)
            .flat_map(|first| (first + 1..entrants).map(move |second| [first, second]));
        Self {
            pairings: pairings.collect(),
        }
    }

    pub fn fixture(&self, game: usize) -> Fixture {
        let (pair, leg) = (game / 2, game % 2);
        let (round, pairing) = (pair / self.pairings.len(), pair % self.pairings.len());
        let both = self.pairings[pairing];
        Fixture {
            round,
            pairing,
            entrants: [both[leg], both[1 - leg]],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_each_round_everyone_has_black_once_against_everyone_else() {
        let schedule = Schedule::new(3);
        for round in 0..3 {
            let fixtures: Vec<_> = (6 * round..6 * round + 6)
                .map(|game| schedule.fixture(game))
                .collect();
            assert!(fixtures.iter().all(|fixture| fixture.round == round));
            let colours: Vec<_> = fixtures.iter().map(|fixture| fixture.entrants).collect();
            assert_eq!(colours, [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]]);
        }
    }
}
