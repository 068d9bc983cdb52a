//! How well search scores foretell results: the check on the engine's win chance.

use std::collections::BTreeMap;

use gomoku_ai::search::win_in;

use crate::record::Record;

/// For each score, the positions that had it and the points that their side went on to make.
#[derive(Default)]
pub struct Calibration(BTreeMap<i32, (f64, f64)>);

impl Calibration {
    /// Counts the unproven positions after the game's last stray move.
    pub fn add(&mut self, record: &Record) {
        for (ply, (&played, search)) in record.moves.iter().zip(&record.searches).enumerate().rev()
        {
            match *search {
                Some((best, _)) if best != played => break,
                Some((_, score)) if win_in(score).is_none() => {
                    let result = f64::from(record.result);
                    let (count, points) = self.0.entry(score).or_default();
                    *count += 1.0;
                    *points += if ply % 2 == 0 { result } else { 1.0 - result };
                }
                _ => {}
            }
        }
    }

    /// The score units in one unit of log-odds that make the results likeliest, if any do.
    pub fn units_per_logit(&self) -> Option<u32> {
        let is_overconfident = |units: u32| {
            let excess = |(&score, &(count, points)): (&i32, &(f64, f64))| {
                let score = f64::from(score);
                score * (count / (1.0 + (-score / f64::from(units)).exp()) - points)
            };
            self.0.iter().map(excess).sum::<f64>() > 0.0
        };
        (2..2_000)
            .find(|&units| !is_overconfident(units))
            .filter(|&units| is_overconfident(units - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_odds_and_ignores_what_a_stray_move_spoiled() {
        let mut calibration = Calibration::default();
        assert_eq!(calibration.units_per_logit(), None);
        for result in [0.0, 0.0, 0.0, 1.0] {
            calibration.add(&Record {
                id: 0,
                rule: "renju".into(),
                size: 15,
                moves: vec![0, 1, 2, 3],
                searches: vec![Some((0, 900)), Some((9, 0)), None, Some((3, 330))],
                result,
            });
        }
        // White, at 330, won three times in four: 330 / ln 3 is 300.4.
        assert_eq!(calibration.units_per_logit(), Some(301));
    }
}
