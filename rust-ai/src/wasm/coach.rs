//! The coach's searches, for workers. This export belongs to the page, and may change with it.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::clock::{Callbacks, Clock};
use super::description::{self, from_js};
use super::game::indices;
use super::input::{self, Options};
use super::search::{Record, with_engine};
use super::to_js;
use crate::coach::{Coach, Level, Style, Swap2Choice};
use crate::game::Game;
use crate::search::shard::ShardBound;

const SWAP2_NODES: u64 = 800_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Task {
    Play {
        level: u32,
        style: Option<Style>,
        seed: u32,
    },
    Swap2 {
        seed: u32,
    },
    /// The move that makes this many.
    Name(usize),
    /// The position after this many moves.
    Examine(usize),
    Hint,
    Defend,
}

#[derive(Serialize)]
struct Decision {
    /// Absent if it places stones and leaves the choice to the other player.
    takes: Option<&'static str>,
    points: Vec<usize>,
}

/// Does one task on a game. The options are `shouldStop` and `tableMb`, as for a search.
#[wasm_bindgen]
pub fn coach(game: JsValue, task: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    let options = Options::new("options", &options)?;
    let callbacks = Callbacks::default();
    let mut clock = Clock::start(options.read("shouldStop", input::function)?, &callbacks)?;
    let (game, task) = (description::game(game)?, from_js(task)?);
    let result = with_engine(options.read("tableMb", input::table_bytes)?, |engine| {
        perform(&mut Coach::new(engine, &mut clock), game, task)
    })?;
    callbacks.rethrow()?;
    Ok(result?)
}

fn perform(coach: &mut Coach, mut game: Game, task: Task) -> Result<JsValue, JsError> {
    match task {
        Task::Play { level, style, seed } => {
            let level =
                Level::new(level).ok_or_else(|| JsError::new("level must be from 1 to 7"))?;
            let report = coach.play(&game, level, style, &mut Rng::with_seed(seed.into()))?;
            to_js(&Record::of(&report, ShardBound::Exact, game.board()))
        }
        Task::Swap2 { seed } => {
            let (takes, points) =
                match coach.swap2(&game, SWAP2_NODES, &mut Rng::with_seed(seed.into()))? {
                    Swap2Choice::Place(points) => (None, indices(game.board(), &points)),
                    Swap2Choice::TakeBlack => (Some("black"), Vec::new()),
                    // The move is left to the player's own level.
                    Swap2Choice::TakeWhite(_) => (Some("white"), Vec::new()),
                };
            to_js(&Decision { takes, points })
        }
        Task::Name(ply) => {
            while game.moves().len() > ply {
                game.undo();
            }
            to_js(&coach.name_last_move(&game))
        }
        Task::Examine(ply) => to_js(&coach.examine(&game, ply, Coach::REVIEW_NODES)),
        Task::Hint => to_js(&coach.hint(&game)?),
        Task::Defend => to_js(&coach.defend(&game)?),
    }
}
