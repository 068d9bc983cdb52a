//! The prover on one thread and for a limited time, as the page runs it.

use serde::Serialize;

use super::Coach;
use crate::game::Game;
use crate::monitor::Deadline;
use crate::proof::{Builder, Next, Proof, Standing, Worker};

/// How far a proof has got.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Proving {
    /// Once the proof is whole.
    pub win: Option<ProvenWin>,
    /// Whether the engine sees no way to win.
    pub is_given_up: bool,
    pub open_lines: usize,
    /// As `gomoku prove` writes it.
    pub file: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProvenWin {
    pub point: usize,
    pub win_in: u32,
}

impl Coach<'_> {
    /// Goes on with `proof` of `game`, which is not over, until the monitor's clock shows `time_ms`.
    pub fn grow_proof(&mut self, game: &Game, proof: Proof, time_ms: u64) -> Proving {
        let (mut builder, mut worker) = (Builder::new(proof, |_| true), Worker::default());
        let deadline = &mut Deadline {
            monitor: self.monitor,
            time_ms,
        };
        let is_given_up = loop {
            let task = match builder.next_task() {
                Next::Task(task) => task,
                next => break matches!(next, Next::GivenUp),
            };
            match worker.work(&task, deadline) {
                None => break false,
                finding => builder.finish(&task, finding),
            }
        };
        let proof = builder.proof();
        let win = match proof.look_up(game) {
            Standing::Attack(attacks) => Some(ProvenWin {
                point: game.board().index_of(attacks[0].point),
                win_in: attacks[0].win.plies,
            }),
            _ => None,
        };
        Proving {
            win,
            is_given_up,
            open_lines: proof.open_lines().len(),
            file: proof.to_bytes(),
        }
    }
}
