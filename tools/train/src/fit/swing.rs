//! What the fall and the rise are fitted to: a quantile of the change from the value to the score
//! of a search, in each direction. All is in log-odds.

/// The share of searches that should end within each swing.
const QUANTILE: f32 = 0.92;
/// The swing that an output of zero stands for. The search's margins are tuned for it.
const USUAL: f32 = 1.2;
/// No change counts for more, since a proof's score is without measure.
const MAX_CHANGE: f32 = 5.0;

/// The pinball loss of the fall and the rise, and its slope for each. The value is taken as given.
pub fn loss([value, fall, rise]: [f32; 3], score: f32) -> (f32, [f32; 2]) {
    let change = (score - value).clamp(-MAX_CHANGE, MAX_CHANGE);
    let excess = [USUAL + fall + change, USUAL + rise - change];
    let slopes = excess.map(|excess| f32::from(excess > 0.0) - QUANTILE);
    (excess[0] * slopes[0] + excess[1] * slopes[1], slopes)
}
