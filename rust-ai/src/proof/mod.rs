//! Proofs that a position is won, as trees whose leaves the solver finishes. docs/proofs.md is the
//! manual.

mod build;
#[cfg(not(target_arch = "wasm32"))]
mod check;
mod format;
mod key;
mod lookup;
mod play;
mod playout;
mod tree;
mod worker;

pub use crate::solve::leaf::LeafSolver;
pub use build::{Builder, Next, Task};
#[cfg(not(target_arch = "wasm32"))]
pub use check::{Checklist, Fault, Flaw};
pub use format::FormatError;
pub use lookup::{Attack, Defence, Standing};
pub use playout::{Continuation, Trail};
pub use tree::{Mismatch, Proof, Win};
pub use worker::{Finding, Worker};

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
