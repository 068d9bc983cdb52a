//! What the page's main thread asks about a game. None of it touches a pattern table or a weight.
//! These exports belong to the page, and may change with it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::book::Opening;
use super::description::{self, Description};
use super::game::{Snapshot, indices};
use super::{from_js, to_js};
use crate::board::Side;
use crate::book;
use crate::coach::{self, DrawnThreat, Finding, Level, Outlook, Review, Skill, Style, Tactic};

/// What there is to show at the end of a game. Throws if a move is illegal.
#[wasm_bindgen]
pub fn annotate(game: Ts<Description>) -> Result<Ts<Annotation>, JsError> {
    let mut tactics = Vec::new();
    let game = description::replay(game, |game, point| {
        tactics.push(point.map(|point| Tactic::of(game, point)))
    })?;
    let board = game.board();
    let threats_of = |side| coach::threats(board, game.rule(), side);
    let has_openings = board.size() == book::SIZE && board.stone_count() == game.moves().len();
    to_js(&Annotation {
        snapshot: Snapshot::of(&game),
        tactics,
        threats: Side::BOTH
            .into_iter()
            .filter(|_| game.outcome().is_none())
            .flat_map(threats_of)
            .map(|threat| threat.drawn(board))
            .collect(),
        blocks: coach::blocks(&game).map(|blocks| indices(board, &blocks)),
        closed_five: indices(board, &coach::closed_five(&game)),
        opening: book::Opening::of(game.moves())
            .filter(|_| has_openings)
            .map(Opening::from),
    })
}

/// The review that follows from the findings so far: one for each position, or null.
#[wasm_bindgen]
pub fn summarise_review(
    game: Ts<Description>,
    #[wasm_bindgen(unchecked_param_type = "readonly (Finding | null | undefined)[]")]
    findings: JsValue,
    level: u32,
    #[wasm_bindgen(js_name = openingStones)] opening_stones: usize,
) -> Result<Ts<Review>, JsError> {
    let findings: Vec<Option<Finding>> = serde_wasm_bindgen::from_value(findings)?;
    let mut game = description::transcript(game)?;
    game.opening_stones = opening_stones;
    to_js(&Review::new(&game, &findings, skill(level)?))
}

/// The engine's outlook as it stands between two players of a level.
#[wasm_bindgen]
pub fn outlook_at_level(outlook: Ts<Outlook>, level: u32) -> Result<Ts<Outlook>, JsError> {
    to_js(&skill(level)?.outlook(from_js(outlook)?))
}

/// The ratings of levels 1 to 8.
#[wasm_bindgen]
pub fn level_ratings() -> Vec<u32> {
    Level::RATINGS.to_vec()
}

fn skill(level: u32) -> Result<Skill, JsError> {
    level.try_into().map_err(JsError::new)
}

/// The index of the style's favourite among `[[point, score]]`, which are best first.
#[wasm_bindgen]
pub fn choose_in_style(
    game: Ts<Description>,
    style: Ts<Style>,
    #[wasm_bindgen(unchecked_param_type = "readonly (readonly [point: number, score: number])[]")]
    moves: JsValue,
) -> Result<usize, JsError> {
    let game = description::game(game)?;
    let read = |(number, score)| Ok((description::point(number, game.board())?, score));
    let moves = serde_wasm_bindgen::from_value::<Vec<_>>(moves)?
        .into_iter()
        .map(read)
        .collect::<Result<Vec<_>, JsError>>()?;
    match moves.is_empty() {
        true => Err(JsError::new("there is no move to choose")),
        false => Ok(from_js(style)?.choose(&game, &moves)),
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Annotation {
    snapshot: Snapshot,
    /// One for each move, and null for a pass.
    tactics: Vec<Option<Tactic>>,
    threats: Vec<DrawnThreat>,
    /// If the side to move faces a four, the moves that stop it.
    blocks: Option<Vec<usize>>,
    /// The five that the last move made in vain, in Caro.
    closed_five: Vec<usize>,
    opening: Option<Opening>,
}
