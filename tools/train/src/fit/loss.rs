//! How wrong a prediction is.

/// No move counts as further below the best, so that no chance is a slow subnormal number.
pub(super) const LEAST_LOGIT: f32 = -30.0;

/// Cross-entropies in nats, the share of best moves that the policy put first, and the swings' loss.
#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize)]
pub struct Loss {
    /// Above that of a perfect prediction of the targets.
    pub value: f32,
    /// Of the best move among the candidates.
    pub policy: f32,
    /// From 0 to 1.
    pub accuracy: f32,
    /// In log-odds. The pattern tables have no swings, and get 0.
    pub swing: f32,
}

impl Loss {
    /// `moves` holds the candidates' logits, the best move's first. They become chances.
    pub(super) fn new(logit: f32, target: f32, moves: &mut [f32]) -> Self {
        let top = moves.iter().copied().fold(f32::MIN, f32::max);
        let shortfall = top - moves[0];
        moves
            .iter_mut()
            .for_each(|logit| *logit = (*logit - top).max(LEAST_LOGIT).exp());
        let total: f32 = moves.iter().sum();
        moves.iter_mut().for_each(|chance| *chance /= total);

        let surprise =
            |target: f32, logit: f32| target * (target.max(1e-9).ln() + (-logit).exp().ln_1p());
        Self {
            value: surprise(target, logit) + surprise(1.0 - target, -logit),
            policy: shortfall + total.ln(),
            accuracy: f32::from(shortfall == 0.0),
            swing: 0.0,
        }
    }
}

#[derive(Default, Clone, serde::Serialize, serde::Deserialize)]
pub struct Mean {
    sums: [f64; 4],
    pub count: usize,
}

impl Mean {
    pub fn add(&mut self, loss: Loss) {
        for (sum, part) in
            self.sums
                .iter_mut()
                .zip([loss.value, loss.policy, loss.accuracy, loss.swing])
        {
            *sum += f64::from(part);
        }
        self.count += 1;
    }

    pub fn loss(&self) -> Loss {
        let [value, policy, accuracy, swing] =
            self.sums.map(|sum| (sum / self.count as f64) as f32);
        Loss {
            value,
            policy,
            accuracy,
            swing,
        }
    }
}
