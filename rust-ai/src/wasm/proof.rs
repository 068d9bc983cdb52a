//! Stored proofs: looking a game up on the main thread, and playing on beyond the tree.

use std::cell::RefCell;

use fastrand::Rng;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::description::{self, Description};
use super::{to_js, to_untyped_js};
use crate::board::Board;
use crate::game::Game;
use crate::monitor::{Monitor, Untimed};
use crate::proof::{self, Continuation, LeafSolver, Standing, Trail};

thread_local! {
    /// Made when first needed. It keeps the proof of the last leaf for the moves that follow.
    static SOLVER: RefCell<Option<LeafSolver>> = const { RefCell::new(None) };
}

fn with_solver<T>(work: impl FnOnce(&mut LeafSolver) -> T) -> T {
    let mut solver = SOLVER.take().unwrap_or_default();
    let result = work(&mut solver);
    SOLVER.set(Some(solver));
    result
}

/// A proof that has been read. docs/wasm-api.md describes it.
#[wasm_bindgen]
pub struct Proof(proof::Proof);

#[wasm_bindgen]
impl Proof {
    /// Throws unless `bytes` are an undamaged proof file for `rule`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &str,
    ) -> Result<Proof, JsError> {
        let proof = proof::Proof::from_bytes(bytes)?;
        match proof.rule() == rule.parse()? {
            true => Ok(Self(proof)),
            false => Err(JsError::new(&format!("it is a proof for {}", proof.rule()))),
        }
    }

    /// The plies within which its start is won, or undefined if a line is still open.
    #[wasm_bindgen(getter, js_name = winIn)]
    pub fn win_in(&self) -> Option<u32> {
        self.0.win().map(|win| win.plies)
    }

    /// Where `game` stands in the proof. It searches nothing.
    #[wasm_bindgen(js_name = lookUp)]
    pub fn look_up(&self, game: Ts<Description>) -> Result<Ts<ProofStanding>, JsError> {
        let game = description::game(game)?;
        to_js(&ProofStanding::new(self.0.look_up(&game), game.board()))
    }

    /// The attacker's move, or null if the game has left the proof. `seed` chooses among the known
    /// wins. Past a leaf it runs the solver, so there it is for workers and for Node.
    #[wasm_bindgen(js_name = winningMove, unchecked_return_type = "ProvenMove | null")]
    pub fn winning_move(&self, game: Ts<Description>, seed: u32) -> Result<JsValue, JsError> {
        let (game, rng) = (description::game(game)?, &mut Rng::with_seed(seed.into()));
        let next = with_solver(|solver| self.0.winning_move(&game, rng, solver, &mut Untimed));
        to_untyped_js(&next.map(|next| ProvenMove::new(next, true, game.board())))
    }
}

/// The coach's task of playing on beyond the tree.
pub fn follow(trail: Trail, game: &Game, monitor: &mut dyn Monitor) -> Result<JsValue, JsError> {
    let trail = Trail {
        leaf_nodes: trail.leaf_nodes.min(proof::Proof::MAX_LEAF_NODES),
        ..trail
    };
    let next = with_solver(|solver| trail.follow(game, solver, monitor));
    let is_attack = game.to_move() == trail.attacker;
    to_untyped_js(&next.map(|next| ProvenMove::new(next, is_attack, game.board())))
}

/// Each `winIn` is from the view of the side to move, so the defender's are negative.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum ProofStanding {
    /// The attacker is to move, and these moves win, the fastest first.
    Attack { moves: Vec<ProvenAttack> },
    /// The defender is to move. Open moves come first, then the rest from the most stubborn.
    Defence {
        /// Null if any move is open.
        #[serde(rename = "winIn")]
        win_in: Option<i32>,
        moves: Vec<ProvenDefence>,
    },
    /// The game is at a leaf or has passed one.
    PastLeaf { trail: Trail },
    /// The trail is null if the game is over, or has another rule or size.
    Unknown { trail: Option<Trail> },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProvenAttack {
    point: usize,
    win_in: u32,
    /// Whether it wins within the plies that the proof gave one move ago.
    playable: bool,
}

/// Both figures are null for a move that the proof leaves open.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ProvenDefence {
    point: usize,
    win_in: Option<i32>,
    /// The size of the proof behind it, in the solver's nodes.
    stubbornness: Option<f64>,
}

/// The attacker's winning move, or the defender's most stubborn one with a negative `winIn`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProvenMove {
    point: usize,
    win_in: i32,
}

impl ProvenMove {
    fn new(next: Continuation, is_attack: bool, board: &Board) -> Self {
        Self {
            point: board.index_of(next.point),
            win_in: next.plies as i32 * if is_attack { 1 } else { -1 },
        }
    }
}

impl ProofStanding {
    fn new(standing: Standing, board: &Board) -> Self {
        let loss = |win: proof::Win| -(win.plies as i32);
        let attack = |attack: proof::Attack| ProvenAttack {
            point: board.index_of(attack.point),
            win_in: attack.win.plies,
            playable: attack.is_playable,
        };
        let defence = |defence: proof::Defence| ProvenDefence {
            point: board.index_of(defence.point),
            win_in: defence.win.map(loss),
            stubbornness: defence.win.map(|win| win.size as f64),
        };
        match standing {
            Standing::Attack(attacks) => Self::Attack {
                moves: attacks.into_iter().map(attack).collect(),
            },
            Standing::Defence { win, defences } => Self::Defence {
                win_in: win.map(loss),
                moves: defences.into_iter().map(defence).collect(),
            },
            Standing::PastLeaf(trail) => Self::PastLeaf { trail },
            Standing::Unknown(trail) => Self::Unknown { trail },
        }
    }
}
