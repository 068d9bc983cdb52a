//! The dense layers of a head, as places in its rows.

use gomoku_ai::training::OUTPUTS;

use super::row::{Row, WIDTH, dot, numbers, numbers_mut};

/// The weights of each input in turn, then the biases.
#[derive(Clone, Copy)]
pub struct Layer {
    start: usize,
    pub inputs: usize,
    pub outputs: usize,
}

pub const SUMMARY: Layer = Layer {
    start: 0,
    inputs: 2 * WIDTH,
    outputs: WIDTH,
};
pub const POLICY: Layer = SUMMARY.next(2 * WIDTH);
pub const HIDDEN: Layer = POLICY.next(WIDTH);
pub const VALUE: Layer = HIDDEN.next(OUTPUTS);
pub const HEAD_ROWS: usize = VALUE.next(0).start;

impl Layer {
    const fn next(self, outputs: usize) -> Self {
        Self {
            start: self.row(self.inputs + 1),
            inputs: WIDTH,
            outputs,
        }
    }

    /// The first row of the weights of `input`, or of the biases if that is `self.inputs`.
    pub const fn row(self, input: usize) -> usize {
        self.start + input * self.outputs.div_ceil(WIDTH)
    }

    #[inline(always)]
    pub fn forward<const N: usize>(self, head: &[Row], input: &[Row]) -> [Row; N] {
        let mut output = [Row::default(); N];
        for (&x, weights) in numbers(input)
            .iter()
            .chain(&[1.0])
            .zip(head[self.start..].as_chunks::<N>().0)
        {
            for (sum, &weights) in output.iter_mut().zip(weights) {
                *sum += weights * x;
            }
        }
        output
    }

    /// Adds the weights' gradient to `head_gradient`, and returns that of the input. Every input
    /// is rectified, so those at zero get none.
    #[inline(always)]
    pub fn backward<const M: usize, const N: usize>(
        self,
        head: &[Row],
        head_gradient: &mut [Row],
        input: &[Row; M],
        output_gradient: &[Row; N],
    ) -> [Row; M] {
        let mut input_gradient = [Row::default(); M];
        let active = numbers(input)
            .iter()
            .chain(&[1.0])
            .enumerate()
            .filter(|(_, x)| **x > 0.0);
        for (index, &x) in active {
            let row = self.row(index);
            for (sum, &gradient) in head_gradient[row..].iter_mut().zip(output_gradient) {
                *sum += gradient * x;
            }
            if let Some(gradient) = numbers_mut(&mut input_gradient).get_mut(index) {
                *gradient = dot(&head[row..row + N], output_gradient);
            }
        }
        input_gradient
    }
}
