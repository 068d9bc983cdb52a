//! The coach's searches, for workers. This export belongs to the page, and may change with it.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::{Callbacks, Clock};
use super::description::{self, Description, PASS, point, point_or_pass};
use super::game::indices;
use super::input::{self, Options};
use super::opening::Procedure;
use super::search::{SearchResult, with_engine};
use super::{from_js, proof, to_untyped_js};
use crate::coach::{Balance, Coach, Level, Mistake, Outlook, Skill, Style, Transcript};
use crate::monitor::Monitor;
use crate::opening::{Action, Decision};
use crate::proof::{Proof, Trail};
use crate::search::shard::ShardBound;
use crate::search::{Engine, Line};
use crate::solve::Verdict;

/// A few seconds, for a question that the player asks and waits for.
const ANALYSIS_NODES: u64 = 3_000_000;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CoachTask {
    Play {
        level: u32,
        /// It takes the place of the level.
        #[tsify(optional)]
        rating: Option<u32>,
        #[tsify(optional, type = "Style | null")]
        style: Option<Style>,
        seed: u32,
    },
    /// The turn that is due in an opening.
    Open {
        procedure: Procedure,
        seed: u32,
    },
    Defences,
    #[serde(rename_all = "camelCase")]
    Prove {
        time_ms: u32,
        /// The file of an earlier answer for this position.
        #[tsify(optional)]
        earlier: Option<Vec<u8>>,
    },
    #[serde(rename_all = "camelCase")]
    Balance {
        is_pair: bool,
    },
    /// The move that makes this many.
    Name(usize),
    /// The position after this many moves.
    Examine(usize),
    EvenOpening {
        seed: u32,
    },
    /// Plays on from where the game left a proof's tree.
    Follow(Trail),
    Hint {
        #[tsify(type = "number")]
        level: Skill,
        /// A move that the hint must not give.
        #[tsify(optional)]
        rejected: Option<i32>,
    },
    /// Judges `tried` in place of `played`, for which a review gave `better` and `loss`.
    Retry {
        #[tsify(type = "number")]
        level: Skill,
        played: i32,
        better: usize,
        loss: f64,
        tried: usize,
    },
    Outlook,
    Defend,
    Refute,
    Solution,
}

/// All that a player does in one turn of an opening.
#[derive(Serialize, Tsify)]
struct OpeningPlay {
    points: Vec<usize>,
    decisions: Vec<Decision>,
}

/// Moves from the position, and the prospects of the side that plays the first.
#[derive(Serialize, Tsify)]
struct RatedLine {
    line: Vec<usize>,
    outlook: Outlook,
}

#[derive(Serialize, Tsify)]
struct EvenOpening {
    points: Vec<usize>,
}

#[wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = r#"
/** The result of each kind of task. */
export interface CoachResults {
    play: SearchResult;
    open: OpeningPlay;
    defences: Defences;
    prove: Proving;
    balance: RatedLine | null;
    name: Tactic | null;
    examine: Finding;
    evenOpening: EvenOpening;
    follow: ProvenMove | null;
    hint: Hint;
    retry: Retry;
    outlook: Outlook;
    defend: Defence;
    refute: number[];
    solution: number[];
}

export type CoachResult<Task extends CoachTask> = CoachResults[
    (Task extends string ? Task : keyof Task) & keyof CoachResults
];

/** Does one task on a game. */
export function coach<Task extends CoachTask>(
    game: Description,
    task: Task,
    options?: EngineOptions,
): CoachResult<Task>;
"#;

/// Does one task on a game. Its signature is generic in TypeScript, so it is declared above.
#[wasm_bindgen(skip_typescript)]
pub fn coach(
    game: Ts<Description>,
    task: Ts<CoachTask>,
    options: JsValue,
) -> Result<JsValue, JsValue> {
    let options = Options::new("options", &options)?;
    let callbacks = Callbacks::default();
    let mut clock = Clock::start(options.read("shouldStop", input::function)?, &callbacks)?;
    let (game, task) = (description::transcript(game)?, from_js(task)?);
    super::network::require(game.end().rule())?;
    let result = with_engine(options.read("tableMb", input::table_bytes)?, |engine| {
        perform(engine, &mut clock, &game, task)
    })?;
    callbacks.rethrow()?;
    Ok(result?)
}

fn perform(
    engine: &mut Engine,
    clock: &mut dyn Monitor,
    transcript: &Transcript,
    task: CoachTask,
) -> Result<JsValue, JsError> {
    let (mut coach, game) = (Coach::new(engine, clock), transcript.end());
    let within = |ply: usize| ply.min(transcript.moves().len());
    let rated = |line: Line| RatedLine {
        line: indices(game.board(), &line.moves),
        outlook: Skill::ENGINE.outlook_of(line.score),
    };
    match task {
        CoachTask::Play {
            level,
            rating,
            style,
            seed,
        } => {
            let level = (rating.map(Level::rated).or(Level::new(level)))
                .ok_or_else(|| JsError::new("level must be from 1 to 7"))?;
            let report = coach.play(game, level, style, &mut Rng::with_seed(seed.into()))?;
            to_untyped_js(&SearchResult::of(&report, ShardBound::Exact, game.board()))
        }
        CoachTask::Open { procedure, seed } => {
            let mut opening = procedure.replay(transcript)?;
            let actions = coach.open(
                &opening,
                Coach::OPENING_NODES,
                &mut Rng::with_seed(seed.into()),
            )?;
            let known = opening.log().len();
            actions
                .iter()
                .try_for_each(|&action| opening.apply(action))?;
            to_untyped_js(&OpeningPlay {
                points: indices(game.board(), &Action::stones(&actions)),
                decisions: opening.log()[known..]
                    .iter()
                    .map(|each| each.decision)
                    .collect(),
            })
        }
        CoachTask::Defences | CoachTask::Prove { .. } if game.outcome().is_some() => {
            Err(JsError::new("the game is over"))
        }
        CoachTask::Defences => to_untyped_js(&coach.defences(game)),
        CoachTask::Prove { time_ms, earlier } => {
            let new = Proof::new(game, Proof::USUAL_LEAF_NODES);
            let earlier = earlier.as_deref().map(Proof::from_bytes).transpose()?;
            let proof = earlier.filter(|proof| proof.start() == new.start());
            to_untyped_js(&coach.grow_proof(game, proof.unwrap_or(new), time_ms.into()))
        }
        CoachTask::Balance { is_pair } => {
            let wanted = Balance {
                is_pair,
                ..Balance::default()
            };
            to_untyped_js(&coach.balance(game, &wanted, ANALYSIS_NODES)?.map(rated))
        }
        CoachTask::Name(ply) => {
            to_untyped_js(&coach.name_last_move(transcript.position(within(ply))))
        }
        CoachTask::Examine(ply) => {
            to_untyped_js(&coach.examine(transcript, within(ply), Coach::REVIEW_NODES))
        }
        CoachTask::EvenOpening { seed } => {
            let points = coach.even_opening(game, &mut Rng::with_seed(seed.into()))?;
            let points = indices(game.board(), &points);
            to_untyped_js(&EvenOpening { points })
        }
        CoachTask::Follow(trail) => proof::follow(trail, game, clock),
        CoachTask::Outlook => to_untyped_js(&coach.outlook(game)?),
        CoachTask::Hint { level, rejected } => {
            let rejected = point_or_pass(rejected.unwrap_or(PASS), game.board())?;
            to_untyped_js(&coach.hint(game, level, rejected)?)
        }
        CoachTask::Retry {
            level,
            played,
            better,
            loss,
            tried,
        } => {
            let mistake = Mistake {
                played: point_or_pass(played, game.board())?,
                better: point(better, game.board())?,
                loss,
            };
            let tried = point(tried, game.board())?;
            if !game.board().is_empty(tried) {
                return Err(JsError::new("the point that was tried is taken"));
            }
            to_untyped_js(&coach.retry(game, mistake, tried, level)?)
        }
        CoachTask::Defend => to_untyped_js(&coach.defend(game)?),
        CoachTask::Refute => to_untyped_js(&match coach.refute(game) {
            Verdict::Win(line) => indices(game.board(), &line),
            _ => Vec::new(),
        }),
        CoachTask::Solution => to_untyped_js(&coach.solution(game)),
    }
}
