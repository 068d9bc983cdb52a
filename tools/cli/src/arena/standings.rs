//! The running totals of a match or a round-robin.

use std::collections::HashMap;

use super::record::{Fault, GameResult, Record, Usage};
use super::schedule::Schedule;
use super::stats::Pairs;

/// One entrant's results against one opponent, or against all.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    /// Losses, draws and wins: indexed by half points.
    pub games: [u32; 3],
    pub pairs: Pairs,
    pub usage: Usage,
}

impl Tally {
    pub fn played(&self) -> u32 {
        self.games.iter().sum()
    }

    /// The share of the points.
    pub fn score(&self) -> f64 {
        f64::from(self.games[1] + 2 * self.games[2]) / f64::from(2 * self.played().max(1))
    }
}

#[derive(Debug, Clone)]
pub struct Forfeit {
    pub game: usize,
    pub entrant: usize,
    pub fault: Fault,
}

pub struct Standings<'a> {
    pub schedule: &'a Schedule,
    /// For each pairing, the tallies of its two entrants.
    pub pairings: Vec<[Tally; 2]>,
    /// For each entrant, the tally against the whole field.
    pub overall: Vec<Tally>,
    pub forfeits: Vec<Forfeit>,
    /// The results of games whose twin is not finished, by game.
    unpaired: HashMap<usize, GameResult>,
}

impl<'a> Standings<'a> {
    pub fn new(schedule: &'a Schedule, entrants: usize) -> Self {
        Self {
            schedule,
            pairings: vec![Default::default(); schedule.pairings.len()],
            overall: vec![Tally::default(); entrants],
            forfeits: Vec::new(),
            unpaired: HashMap::new(),
        }
    }

    /// Games may come in any order.
    pub fn add(&mut self, record: &Record) {
        let fixture = self.schedule.fixture(record.game);
        let twin = self.unpaired.remove(&(record.game ^ 1));
        if twin.is_none() {
            self.unpaired.insert(record.game, record.result);
        }
        for (colour, entrant) in fixture.entrants.into_iter().enumerate() {
            let half_points = record.result.half_points()[colour];
            let place = usize::from(self.schedule.pairings[fixture.pairing][1] == entrant);
            for tally in [
                &mut self.pairings[fixture.pairing][place],
                &mut self.overall[entrant],
            ] {
                tally.games[half_points] += 1;
                tally.usage.add(record.usage[colour]);
                if let Some(twin) = twin {
                    tally.pairs.0[half_points + twin.half_points()[1 - colour]] += 1;
                }
            }
            if let Some(fault) = record.fault.clone().filter(|_| half_points == 0) {
                self.forfeits.push(Forfeit {
                    game: record.game,
                    entrant,
                    fault,
                });
            }
        }
    }

    pub fn played(&self) -> usize {
        self.pairings
            .iter()
            .map(|[first, _]| first.played() as usize)
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_are_paired_by_opening_whatever_order_they_finish_in() {
        use GameResult::{Black, Draw, White};
        let schedule = Schedule::new(2);
        let mut standings = Standings::new(&schedule, 2);
        for (game, result) in [
            (3, White),
            (0, Black),
            (6, White),
            (5, Draw),
            (1, Black),
            (2, Black),
            (4, Black),
        ] {
            let usage = [
                Usage {
                    moves: 1,
                    micros: 1000,
                    ..Usage::default()
                },
                Usage {
                    moves: 1,
                    micros: 8000,
                    ..Usage::default()
                },
            ];
            standings.add(&Record {
                game,
                opening: 0,
                moves: String::new(),
                result,
                fault: None,
                usage,
            });
        }
        let [first, second] = standings.pairings[0];
        assert_eq!(
            (first.games, first.pairs),
            ([2, 1, 4], Pairs([0, 0, 1, 1, 1]))
        );
        assert_eq!(
            (second.games, second.pairs),
            ([4, 1, 2], Pairs([1, 1, 1, 0, 0]))
        );
        assert_eq!((first.usage.mean_ms(), second.usage.mean_ms()), (4.0, 5.0));
    }
}
