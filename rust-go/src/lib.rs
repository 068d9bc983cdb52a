//! A Go engine: the rules, game records, the tactic of each move, and a Monte Carlo tree search.
//!
//! The library reads no clock, file or thread. A search takes a [`search::Monitor`] from its caller.
//!
//! ```
//! use go_ai::game::{Game, Setup};
//! use go_ai::search::{Engine, Options, Untimed};
//!
//! let mut game = Game::new(Setup::even(9))?;
//! game.play_named("E5")?;
//! let options = Options { nodes: Some(200), ..Options::default() };
//! let report = Engine::default().search(&game, &options, &mut Untimed)?;
//! game.play_named(&report.best)?;
//! # Ok::<(), go_ai::problem::Problem>(())
//! ```

pub mod board;
pub mod game;
pub mod life;
pub mod ownership;
mod playout;
pub mod problem;
mod reading;
pub mod record;
pub mod score;
pub mod search;
mod shape;
pub mod tactic;
#[cfg(target_arch = "wasm32")]
mod wasm;
