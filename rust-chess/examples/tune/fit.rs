//! Fits the weights by TD(λ): each position should predict the evaluations that follow it, and in
//! the end the result. That needs far fewer games than fitting to the result alone.

use chess_ai::eval::{CENTIPAWNS_PER_LOGIT, TERMS, Trace, WEIGHT_COUNT, Weights};
use fastrand::Rng;

use crate::selfplay::Episode;

/// How much of a position's target is passed back to the position before it.
const LAMBDA: f32 = 0.75;
const STEPS: usize = 3000;
const GAMES_PER_STEP: usize = 256;
/// The first step's size in centipawns. It falls to zero.
const LEARNING_RATE: f32 = 1.5;
/// A number for each weight, in the middlegame and in the endgame.
type Values = [[f32; 2]; WEIGHT_COUNT];

fn values(weights: &Weights) -> Values {
    weights.0.map(|pair| pair.map(f32::from))
}

/// Each weight's pull towards the prior for each centipawn, against the summed gradient of all
/// positions. The finer a term is divided, the more noise it would learn, and the harder it is held.
fn ridges() -> Vec<f32> {
    let ridge = |name| match name {
        "MATERIAL" => 0.05,
        "PIECE_SQUARE" => 6.0,
        "PIECE_RANK" | "PIECE_FILE" | "CRAMPED" => 1.2,
        _ => 0.25,
    };
    let weights = TERMS
        .iter()
        .flat_map(|term| vec![ridge(term.name); term.len]);
    weights.collect()
}

/// White's expected points.
fn predict(weights: &Values, trace: &Trace) -> f32 {
    let mut sums = [0.0; 2];
    for &(index, count) in &trace.counts {
        let [early, late] = weights[usize::from(index)];
        sums[0] += early * f32::from(count);
        sums[1] += late * f32::from(count);
    }
    let score = sums[0] * trace.shares[0] + sums[1] * trace.shares[1];
    1.0 / (1.0 + (-score / CENTIPAWNS_PER_LOGIT as f32).exp())
}

/// The mean squared error with which `weights` predict the games' results.
pub fn error(weights: &Weights, episodes: &[Episode]) -> f32 {
    let (weights, mut total, mut count) = (values(weights), 0.0, 0.0);
    for episode in episodes {
        for trace in &episode.positions {
            total += (predict(&weights, trace) - episode.result).powi(2);
            count += 1.0;
        }
    }
    total / count
}

/// Adds the gradient of one game's cross-entropy, with its targets held fixed.
fn add_gradient(weights: &Values, episode: &Episode, gradient: &mut Values) {
    let mut target = episode.result;
    for trace in episode.positions.iter().rev() {
        let prediction = predict(weights, trace);
        let slopes = trace.shares.map(|share| share * (prediction - target));
        for &(index, count) in &trace.counts {
            let [early, late] = &mut gradient[usize::from(index)];
            *early += slopes[0] * f32::from(count);
            *late += slopes[1] * f32::from(count);
        }
        target = LAMBDA * target + (1.0 - LAMBDA) * prediction;
    }
}

/// Descends from `start` with Adam, on random batches of games.
pub fn fit(start: &Weights, prior: &Weights, episodes: &[Episode], dice: &mut Rng) -> Weights {
    let (mut weights, prior) = (values(start), values(prior));
    let (ridges, batch_share) = (ridges(), GAMES_PER_STEP as f32 / episodes.len() as f32);
    let mut moments = [(0.0, 0.0); 2 * WEIGHT_COUNT];
    for step in 0..STEPS {
        let mut gradient = [[0.0; 2]; WEIGHT_COUNT];
        for _ in 0..GAMES_PER_STEP {
            let episode = &episodes[dice.usize(..episodes.len())];
            add_gradient(&weights, episode, &mut gradient);
        }
        let rate = LEARNING_RATE * (1.0 - step as f32 / STEPS as f32);
        for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
            let pull = batch_share * ridges[index / 2] * (*weight - prior.as_flattened()[index]);
            let slope = gradient.as_flattened()[index] + pull;
            let (mean, square) = &mut moments[index];
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
    Weights(weights.map(|pair| pair.map(|weight| weight.round() as i16)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_that_wins_three_games_in_four_gets_those_odds() {
        let episode = |number: usize| Episode {
            positions: vec![Trace {
                counts: vec![(5, 1)],
                shares: [1.0, 0.0],
            }],
            result: f32::from(!number.is_multiple_of(4)),
        };
        let episodes: Vec<_> = (0..40_000).map(episode).collect();
        let prior = crate::textbook();
        let mut fitted = fit(&prior, &prior, &episodes, &mut Rng::with_seed(1));
        assert!(error(&fitted, &episodes) < error(&prior, &episodes));
        let learnt = std::mem::take(&mut fitted.0[5][0]);
        let expected = CENTIPAWNS_PER_LOGIT * 3_f64.ln();
        assert!((f64::from(learnt) - expected).abs() < 8.0, "{learnt}");
        assert_eq!(fitted, prior);
    }
}
