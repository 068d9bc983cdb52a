//! Elo and SPRT from game pairs.
//!
//! The two games of an opening are far from independent, so a pair is one observation with five
//! outcomes. Interval and test both come from the likelihood of those counts, maximised subject to
//! a given mean score. Unlike the normal approximation, that stays sound when every pair ends alike.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

/// The share of a pair's points that each outcome earns.
const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// Half the 95th percentile of chi-squared with one degree of freedom.
const MISFIT_95: f64 = 3.841_459 / 2.0;

/// The number of pairs that earned 0, 1/2, 1, 3/2 and 2 points.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    fn outcomes(self) -> impl Iterator<Item = (f64, f64)> {
        self.0
            .map(f64::from)
            .into_iter()
            .zip(SCORES)
            .filter(|&(count, _)| count > 0.0)
    }

    /// The log-likelihood lost by insisting that the mean score is `mean`.
    fn misfit(self, mean: f64) -> f64 {
        // The constrained optimum divides each frequency by 1 + tilt * (score - mean).
        let slope = |tilt: f64| -> f64 {
            let terms = self
                .outcomes()
                .map(|(n, score)| n * (score - mean) / (1.0 + tilt * (score - mean)));
            terms.sum()
        };
        let tilt = bisect(-1.0 / (1.0 - mean), 1.0 / mean, |tilt| slope(tilt) > 0.0);
        self.outcomes()
            .map(|(n, score)| n * (tilt * (score - mean)).ln_1p())
            .sum()
    }

    /// `None` before the first pair is complete.
    pub fn elo(self) -> Option<Elo> {
        let count: f64 = self.outcomes().map(|(n, _)| n).sum();
        if count == 0.0 {
            return None;
        }
        let mean = self.outcomes().map(|(n, score)| n * score).sum::<f64>() / count;
        let bound =
            |end| (mean != end).then(|| to_elo(bisect(mean, end, |m| self.misfit(m) < MISFIT_95)));
        let (low, high) = (bound(0.0), bound(1.0));
        Some(Elo {
            value: low.and(high).map(|_| to_elo(mean)),
            low,
            high,
        })
    }
}

/// The point between `inside` and `outside` where `is_inside` stops holding. Neither end is tried.
fn bisect(mut inside: f64, mut outside: f64, is_inside: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..40 {
        let middle = (inside + outside) / 2.0;
        *(if is_inside(middle) {
            &mut inside
        } else {
            &mut outside
        }) = middle;
    }
    (inside + outside) / 2.0
}

fn to_elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn to_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A logistic Elo difference and its 95% interval. At 0% and 100% only one bound is finite.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Elo {
    pub value: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Elo {
    /// Half the width of the interval.
    pub fn error(self) -> Option<f64> {
        Some((self.high? - self.low?) / 2.0)
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.value.zip(self.error()), self.low, self.high) {
            (Some((value, error)), ..) => write!(f, "{value:+.1} +/- {error:.1}"),
            (_, Some(low), _) => write!(f, "> {low:+.0}"),
            (.., Some(high)) => write!(f, "< {high:+.0}"),
            _ => unreachable!("no score is both 0% and 100%"),
        }
    }
}

/// A sequential test of H1 (the difference is `elo1`) against H0 (it is `elo0`).
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    alpha: f64,
    beta: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    H0,
    H1,
}

impl Sprt {
    /// The log-likelihood ratio of H1 to H0.
    pub fn llr(self, pairs: Pairs) -> f64 {
        // Adding zero turns the empty sum's -0 into 0.
        pairs.misfit(to_score(self.elo0)) - pairs.misfit(to_score(self.elo1)) + 0.0
    }

    /// The ratios at which H0 and H1 are accepted.
    pub fn bounds(self) -> (f64, f64) {
        (
            (self.beta / (1.0 - self.alpha)).ln(),
            ((1.0 - self.beta) / self.alpha).ln(),
        )
    }

    pub fn accepted(self, pairs: Pairs) -> Option<Hypothesis> {
        let (lower, upper) = self.bounds();
        match self.llr(pairs) {
            llr if llr <= lower => Some(Hypothesis::H0),
            llr if llr >= upper => Some(Hypothesis::H1),
            _ => None,
        }
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Result<Vec<f64>, _> =
            text.split(',').map(|word| word.trim().parse()).collect();
        let (elo0, elo1, alpha, beta) = match numbers.as_deref() {
            Ok(&[elo0, elo1]) => (elo0, elo1, 0.05, 0.05),
            Ok(&[elo0, elo1, alpha, beta]) => (elo0, elo1, alpha, beta),
            _ => return Err("expected ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10"),
        };
        if !(-1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0) {
            return Err("ELO0 must be below ELO1, and both between -1000 and 1000");
        }
        if ![alpha, beta].iter().all(|&rate| 0.0 < rate && rate < 0.5) {
            return Err("ALPHA and BETA must be between 0 and 0.5");
        }
        Ok(Self {
            elo0,
            elo1,
            alpha,
            beta,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(actual: f64, expected: f64, tolerance: f64) {
        assert!(
            (actual - expected).abs() < tolerance,
            "{actual} is not {expected}"
        );
    }

    fn sample(rng: &mut fastrand::Rng, elo: f64) -> usize {
        (0..2)
            .map(|_| 2 * usize::from(rng.f64() < to_score(elo)))
            .sum()
    }

    #[test]
    fn a_large_sample_agrees_with_the_normal_approximation() {
        let pairs = Pairs([1000, 2000, 4000, 2200, 1100]);
        let (n, mean) = (10_300.0, 5250.0 / 10_300.0);
        let variance = pairs
            .outcomes()
            .map(|(c, s)| c * (s - mean) * (s - mean))
            .sum::<f64>()
            / n;
        let spread = 1.96 * (variance / n).sqrt();
        let elo = pairs.elo().unwrap();
        assert_near(elo.value.unwrap(), 6.747, 0.001);
        assert_near(elo.low.unwrap(), to_elo(mean - spread), 0.01);
        assert_near(elo.high.unwrap(), to_elo(mean + spread), 0.01);

        let (s0, s1) = (0.5, to_score(10.0));
        let normal_llr = n * (s1 - s0) * (2.0 * mean - s0 - s1) / (2.0 * variance);
        assert_near("0,10".parse::<Sprt>().unwrap().llr(pairs), normal_llr, 0.02);
    }

    #[test]
    fn a_clean_sweep_gives_one_bound() {
        // 50 wins in a row have likelihood score^50.
        let bound = to_elo((-MISFIT_95 / 50.0).exp());
        assert_near(
            Pairs([0, 0, 0, 0, 50]).elo().unwrap().low.unwrap(),
            bound,
            0.01,
        );
        assert_eq!(Pairs([0, 0, 0, 0, 50]).elo().unwrap().to_string(), "> +563");
        assert_eq!(Pairs([50, 0, 0, 0, 0]).elo().unwrap().to_string(), "< -563");
        assert_eq!(Pairs::default().elo(), None);
    }

    #[test]
    fn a_few_level_pairs_do_not_claim_certainty() {
        assert_eq!(
            Pairs([0, 0, 5, 0, 0]).elo().unwrap().to_string(),
            "+0.0 +/- 114.8"
        );
        let sprt: Sprt = "0,10".parse().unwrap();
        assert_eq!(sprt.accepted(Pairs([0, 0, 5, 0, 0])), None);
        assert_eq!(sprt.accepted(Pairs([0, 0, 0, 0, 5])), None);
        assert_eq!(
            sprt.accepted(Pairs([0, 0, 0, 0, 200])),
            Some(Hypothesis::H1)
        );
        assert_eq!(
            sprt.accepted(Pairs([200, 0, 0, 0, 0])),
            Some(Hypothesis::H0)
        );
    }

    #[test]
    fn the_interval_covers_the_truth_about_95_times_in_100() {
        let mut rng = fastrand::Rng::with_seed(1);
        let covers = |_: &i32| {
            let mut pairs = Pairs::default();
            (0..50).for_each(|_| pairs.0[sample(&mut rng, 100.0)] += 1);
            let elo = pairs.elo().unwrap();
            (elo.low.unwrap()..elo.high.unwrap()).contains(&100.0)
        };
        let covered = (0..1000).filter(covers).count();
        assert!((925..=975).contains(&covered), "{covered}");
    }

    #[test]
    fn the_test_errs_about_as_often_as_it_promises() {
        let sprt: Sprt = "0,60".parse().unwrap();
        let mut rng = fastrand::Rng::with_seed(2);
        for (elo, truth) in [(0.0, Hypothesis::H0), (60.0, Hypothesis::H1)] {
            let errs = |_: &i32| {
                let mut pairs = Pairs::default();
                while sprt.accepted(pairs).is_none() {
                    pairs.0[sample(&mut rng, elo)] += 1;
                }
                sprt.accepted(pairs) != Some(truth)
            };
            let errors = (0..400).filter(errs).count();
            assert!((6..=32).contains(&errors), "{errors}");
        }
    }

    #[test]
    fn senseless_tests_are_refused() {
        for text in [
            "",
            "10",
            "10,0",
            "0,nan",
            "0,inf",
            "0,10,0,0.05",
            "0,10,0.05",
        ] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
