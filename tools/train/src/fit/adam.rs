//! The optimiser: Adam, with weight decay apart from the gradient.

use super::row::Row;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.998;

pub struct Adam {
    /// For each row, the running means of its gradient and of the gradient's square.
    pub moments: Vec<[Row; 2]>,
}

impl Adam {
    pub fn new(rows: usize) -> Self {
        Self {
            moments: vec![Default::default(); rows],
        }
    }

    /// Takes step number `step`, from 1, and leaves `gradient` at zero. That is a sum over a batch.
    pub fn step(
        &mut self,
        step: usize,
        rate: f32,
        rows: &mut [Row],
        decay: &[f32],
        gradient: &mut [Row],
    ) {
        let unbias = |memory: f32| 1.0 / (1.0 - memory.powf(step as f32));
        let (stride, square_scale) = (-rate * unbias(MEAN_MEMORY), unbias(SQUARE_MEMORY));
        // Keeps a row that has seen next to no gradient from moving as fast as the others.
        let floor = 0.003;
        for (((row, [mean, square]), gradient), decay) in rows
            .iter_mut()
            .zip(&mut self.moments)
            .zip(gradient)
            .zip(decay)
        {
            // The small constant keeps idle rows from fading into subnormal numbers, which are slow.
            let gradient = std::mem::take(gradient).map(|block| block + 1e-12);
            *mean = *mean * MEAN_MEMORY + gradient * (1.0 - MEAN_MEMORY);
            *square = *square * SQUARE_MEMORY
                + gradient.map(|block| block * block) * (1.0 - SQUARE_MEMORY);
            let direction = mean.zip(*square * square_scale, |mean, square| {
                mean / (square.sqrt() + floor)
            });
            *row = *row * (1.0 - rate * decay) + direction * stride;
        }
    }
}
